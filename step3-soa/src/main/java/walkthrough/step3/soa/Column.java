package walkthrough.step3.soa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One component of every entity, by row. A row that lacks the component is empty. */
final class Column<T> {
  // tag::column[]
  private final List<@Nullable T> entries = new ArrayList<>();

  Optional<T> get(int entity) {
    if (entity < 0 || entity >= entries.size()) {
      return Optional.empty();
    }
    return Optional.ofNullable(entries.get(entity));
  }

  void set(int entity, T value) {
    while (entries.size() <= entity) {
      entries.add(null);
    }
    entries.set(entity, value);
  }
  // end::column[]

  void remove(int entity) {
    if (get(entity).isPresent()) {
      entries.set(entity, null);
    }
  }

  /** The value of an entity that is known to have one. */
  T require(int entity) {
    return get(entity).orElseThrow();
  }

  /** The entities that have a value here, as a copy: the caller may change the column meanwhile. */
  List<Integer> entities() {
    List<Integer> entities = new ArrayList<>();
    for (int index = 0; index < entries.size(); index++) {
      if (entries.get(index) != null) {
        entities.add(index);
      }
    }
    return entities;
  }
}

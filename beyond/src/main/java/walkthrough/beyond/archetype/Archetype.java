package walkthrough.beyond.archetype;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import walkthrough.beyond.shared.*;

/** A table of the entities that have exactly these types of component. No cell is empty. */
final class Archetype {
  private final List<GenerationalIndex> owners = new ArrayList<>();
  private final Map<Class<?>, List<Record>> columns = new HashMap<>();

  Archetype(Set<Class<?>> types) {
    types.forEach(type -> columns.put(type, new ArrayList<>()));
  }

  Set<Class<?>> types() {
    return Collections.unmodifiableSet(columns.keySet());
  }

  /** Whose the rows are, in order. */
  List<GenerationalIndex> owners() {
    return Collections.unmodifiableList(owners);
  }

  <T> Optional<T> get(int row, Class<T> type) {
    return Optional.ofNullable(columns.get(type)).map(column -> type.cast(column.get(row)));
  }

  void set(int row, Record component) {
    column(component.getClass()).set(row, component);
  }

  /** Takes one component of each of the table's types, and returns their row. */
  int addRow(GenerationalIndex entity, Map<Class<?>, Record> components) {
    owners.add(entity);
    components.forEach((type, component) -> column(type).add(component));
    return owners.size() - 1;
  }

  /** Returns the row's components, and moves the last row into the gap. */
  List<Record> removeRow(int row) {
    List<Record> components = new ArrayList<>();
    columns.values().forEach(column -> components.add(swapRemove(column, row)));
    swapRemove(owners, row);
    return components;
  }

  private static <T> T swapRemove(List<T> list, int row) {
    Collections.swap(list, row, list.size() - 1);
    return list.remove(list.size() - 1);
  }

  private List<Record> column(Class<?> type) {
    return Objects.requireNonNull(columns.get(type));
  }
}

package walkthrough.beyond.sparse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import walkthrough.beyond.shared.*;

/**
 * One value for each entity that has one, kept as a sparse set: the values lie side by side with no
 * gaps, and each slot remembers where its own is.
 */
final class GenerationalIndexArray<T> implements Store<T> {
  private static final int NONE = -1;

  private final GenerationalIndexAllocator allocator;
  // tag::fields[]
  private final List<Integer> sparse = new ArrayList<>(); // for each slot, a place in dense
  private final List<T> dense = new ArrayList<>(); // the values, with no gaps
  private final List<GenerationalIndex> owners = new ArrayList<>(); // whose each of those is
  // end::fields[]

  GenerationalIndexArray(GenerationalIndexAllocator allocator) {
    this.allocator = allocator;
  }

  /** Empty for a stale handle. */
  @Override
  public Optional<T> get(GenerationalIndex entity) {
    return placeOf(entity).map(dense::get);
  }

  Optional<Integer> placeOf(GenerationalIndex entity) {
    if (!allocator.isLive(entity) || entity.index() >= sparse.size()) {
      return Optional.empty();
    }
    int place = sparse.get(entity.index());
    return place == NONE ? Optional.empty() : Optional.of(place);
  }

  /** A stale handle changes nothing, and gets false. */
  @Override
  public boolean set(GenerationalIndex entity, T value) {
    if (!allocator.isLive(entity)) {
      return false;
    }
    while (sparse.size() <= entity.index()) {
      sparse.add(NONE);
    }
    int place = sparse.get(entity.index());
    if (place == NONE) {
      sparse.set(entity.index(), dense.size());
      owners.add(entity);
      dense.add(value);
    } else {
      dense.set(place, value);
    }
    return true;
  }

  /** A stale handle changes nothing, and gets false. So remove first, and deallocate after. */
  // tag::remove[]
  @Override
  public boolean remove(GenerationalIndex entity) {
    if (placeOf(entity).isEmpty()) {
      return false;
    }
    // The last value moves into the gap, and its owner's slot must be told.
    int gap = sparse.get(entity.index());
    int last = dense.size() - 1;
    GenerationalIndex moved = owners.get(last);
    owners.set(gap, moved);
    dense.set(gap, dense.get(last));
    sparse.set(moved.index(), gap);

    owners.remove(last);
    dense.remove(last);
    sparse.set(entity.index(), NONE);
    return true;
  }
  // end::remove[]

  /** How many values are held. */
  @Override
  public int count() {
    return dense.size();
  }

  /**
   * Whose they are, in the order of the values, as a copy: the caller may change the array
   * meanwhile.
   */
  List<GenerationalIndex> owners() {
    return List.copyOf(owners);
  }
}

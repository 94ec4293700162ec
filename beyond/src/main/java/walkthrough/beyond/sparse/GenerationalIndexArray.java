package walkthrough.beyond.sparse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import walkthrough.beyond.shared.*;

/**
 * One value for each entity that has one, kept as a sparse set: the values are packed into rows
 * with no gaps, and each slot remembers its row.
 */
final class GenerationalIndexArray<T> implements Store<T> {
  private static final int NONE = -1;

  private final GenerationalIndexAllocator allocator;
  // tag::fields[]
  private final List<Integer> rowOfSlot = new ArrayList<>();
  private final List<GenerationalIndex> owners = new ArrayList<>(); // by row
  private final List<T> entries = new ArrayList<>(); // by row
  // end::fields[]

  GenerationalIndexArray(GenerationalIndexAllocator allocator) {
    this.allocator = allocator;
  }

  // tag::get[]
  /** Empty for a stale handle. */
  @Override
  public Optional<T> get(GenerationalIndex entity) {
    return rowOf(entity).map(entries::get);
  }

  Optional<Integer> rowOf(GenerationalIndex entity) {
    if (!allocator.isLive(entity) || entity.index() >= rowOfSlot.size()) {
      return Optional.empty();
    }
    int row = rowOfSlot.get(entity.index());
    return row == NONE ? Optional.empty() : Optional.of(row);
  }
  // end::get[]

  /** A stale handle changes nothing, and gets false. */
  @Override
  public boolean set(GenerationalIndex entity, T value) {
    if (!allocator.isLive(entity)) {
      return false;
    }
    while (rowOfSlot.size() <= entity.index()) {
      rowOfSlot.add(NONE);
    }
    int row = rowOfSlot.get(entity.index());
    if (row == NONE) {
      rowOfSlot.set(entity.index(), entries.size());
      owners.add(entity);
      entries.add(value);
    } else {
      entries.set(row, value);
    }
    return true;
  }

  /** A stale handle changes nothing, and gets false. So remove first, and deallocate after. */
  // tag::remove[]
  @Override
  public boolean remove(GenerationalIndex entity) {
    if (rowOf(entity).isEmpty()) {
      return false;
    }
    // The last row moves into the gap, and its owner's slot must be told.
    int gap = rowOfSlot.get(entity.index());
    int last = entries.size() - 1;
    GenerationalIndex moved = owners.get(last);
    owners.set(gap, moved);
    entries.set(gap, entries.get(last));
    rowOfSlot.set(moved.index(), gap);

    owners.remove(last);
    entries.remove(last);
    rowOfSlot.set(entity.index(), NONE);
    return true;
  }
  // end::remove[]

  /** How many values are held. */
  @Override
  public int count() {
    return entries.size();
  }

  /** Whose they are, in order of row, as a copy: the caller may change the array meanwhile. */
  List<GenerationalIndex> owners() {
    return List.copyOf(owners);
  }
}

package walkthrough.bench.packed;

import java.util.BitSet;
import java.util.Optional;
import walkthrough.beyond.shared.*;

/** A store that knows which slots are filled. Where the values go is up to a subclass. */
abstract class BitStore<T> implements Store<T> {
  private final GenerationalIndexAllocator allocator;
  final BitSet filled = new BitSet();

  BitStore(GenerationalIndexAllocator allocator) {
    this.allocator = allocator;
  }

  /** Unchecked, like {@link #write}: for a slot that a query has just found to be filled. */
  abstract T read(int slot);

  abstract void write(int slot, T value);

  boolean has(GenerationalIndex entity) {
    return allocator.isLive(entity) && filled.get(entity.index());
  }

  @Override
  public Optional<T> get(GenerationalIndex entity) {
    return has(entity) ? Optional.of(read(entity.index())) : Optional.empty();
  }

  @Override
  public boolean set(GenerationalIndex entity, T value) {
    if (!allocator.isLive(entity)) {
      return false;
    }
    filled.set(entity.index());
    write(entity.index(), value);
    return true;
  }

  @Override
  public boolean remove(GenerationalIndex entity) {
    if (!has(entity)) {
      return false;
    }
    filled.clear(entity.index());
    return true;
  }

  @Override
  public int count() {
    return filled.cardinality();
  }
}

package walkthrough.bench.packed;

import java.util.ArrayList;
import java.util.List;
import walkthrough.beyond.shared.GenerationalIndexAllocator;

/** Keeps the records that it is given, as step 5 does. */
final class ObjectStore<T> extends BitStore<T> {
  private final List<T> entries = new ArrayList<>();

  ObjectStore(GenerationalIndexAllocator allocator) {
    super(allocator);
  }

  @Override
  T read(int slot) {
    return entries.get(slot);
  }

  @Override
  void write(int slot, T value) {
    while (entries.size() <= slot) {
      entries.add(value); // Any value will do for a gap, whose bit is clear.
    }
    entries.set(slot, value);
  }
}

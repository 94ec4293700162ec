package walkthrough.bench.packed;

import java.util.Arrays;
import walkthrough.beyond.shared.GenerationalIndexAllocator;
import walkthrough.game.Position;

/** Keeps the numbers, and not the records. */
final class PositionStore extends BitStore<Position> {
  private int[] x = {};
  private int[] y = {};

  PositionStore(GenerationalIndexAllocator allocator) {
    super(allocator);
  }

  @Override
  Position read(int slot) {
    return new Position(x[slot], y[slot]);
  }

  @Override
  void write(int slot, Position position) {
    if (slot >= x.length) {
      x = Arrays.copyOf(x, 2 * slot + 1);
      y = Arrays.copyOf(y, 2 * slot + 1);
    }
    x[slot] = position.x();
    y[slot] = position.y();
  }
}

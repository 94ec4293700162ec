package walkthrough.bench.packed;

import java.util.Arrays;
import walkthrough.beyond.shared.GenerationalIndexAllocator;
import walkthrough.game.Velocity;

/** Keeps the numbers, and not the records. */
final class VelocityStore extends BitStore<Velocity> {
  private int[] dx = {};
  private int[] dy = {};

  VelocityStore(GenerationalIndexAllocator allocator) {
    super(allocator);
  }

  @Override
  Velocity read(int slot) {
    return new Velocity(dx[slot], dy[slot]);
  }

  @Override
  void write(int slot, Velocity velocity) {
    if (slot >= dx.length) {
      dx = Arrays.copyOf(dx, 2 * slot + 1);
      dy = Arrays.copyOf(dy, 2 * slot + 1);
    }
    dx[slot] = velocity.dx();
    dy[slot] = velocity.dy();
  }
}

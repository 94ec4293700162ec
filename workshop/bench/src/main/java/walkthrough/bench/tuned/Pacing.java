package walkthrough.bench.tuned;

import walkthrough.game.Arena;

/** Paces from wall to wall. */
record Pacing(Entity owner) {
  void steer(Arena arena) {
    int next = owner.x + owner.dx;
    if (next < 0 || next >= arena.width()) {
      owner.dx = -owner.dx;
    }
  }
}

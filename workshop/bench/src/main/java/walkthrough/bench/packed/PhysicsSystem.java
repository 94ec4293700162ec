package walkthrough.bench.packed;

import walkthrough.beyond.shared.*;
import walkthrough.game.Arena;
import walkthrough.game.Position;
import walkthrough.game.Velocity;

/** Moves everything by its velocity, as far as the walls. */
record PhysicsSystem(BitStores stores) implements GameSystem {
  // tag::physics[]
  @Override
  public void run(GameState state, Commands commands) {
    Arena arena = state.resources.get(Arena.class);
    var positions = stores.of(Position.class);
    var velocities = stores.of(Velocity.class);
    for (int slot : stores.slots(Query.has(Position.class, Velocity.class))) {
      Position next = positions.read(slot).plus(velocities.read(slot));
      positions.write(slot, arena.clamp(next));
    }
  }
  // end::physics[]
}

package walkthrough.bench.packed;

import walkthrough.beyond.shared.*;
import walkthrough.game.Arena;
import walkthrough.game.Position;
import walkthrough.game.Rules;
import walkthrough.game.Velocity;

/** Turns hunters towards their targets, and pacers away from walls. */
record SteeringSystem(BitStores stores) implements GameSystem {
  @Override
  public void run(GameState state, Commands commands) {
    Arena arena = state.resources.get(Arena.class);
    var aggressions = stores.of(Aggression.class);
    var positions = stores.of(Position.class);
    var velocities = stores.of(Velocity.class);
    for (int slot : stores.slots(Query.has(Aggression.class, Position.class, Velocity.class))) {
      velocities.write(slot, Velocity.STILL);
      GenerationalIndex target = aggressions.read(slot).target().orElse(null);
      if (target != null && positions.has(target)) {
        Position position = positions.read(slot);
        Position goal = positions.read(target.index());
        if (position.distanceTo(goal) > Rules.REACH) {
          velocities.write(slot, position.towards(goal));
        }
      }
    }
    for (int slot : stores.slots(Query.has(Pacing.class, Position.class, Velocity.class))) {
      Velocity velocity = velocities.read(slot);
      if (!arena.contains(positions.read(slot).plus(velocity))) {
        velocities.write(slot, velocity.reverseX());
      }
    }
  }
}

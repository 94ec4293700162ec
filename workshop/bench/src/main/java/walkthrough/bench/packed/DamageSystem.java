package walkthrough.bench.packed;

import walkthrough.beyond.shared.*;
import walkthrough.game.Position;
import walkthrough.game.Rules;

/** Lets each hunter bite a target that is within reach. */
record DamageSystem(BitStores stores) implements GameSystem {
  @Override
  public void run(GameState state, Commands commands) {
    var aggressions = stores.of(Aggression.class);
    var positions = stores.of(Position.class);
    var healths = stores.of(Health.class);
    for (int slot : stores.slots(Query.has(Aggression.class, Position.class))) {
      GenerationalIndex target = aggressions.read(slot).target().orElse(null);
      if (target != null && positions.has(target) && healths.has(target)) {
        int victim = target.index();
        if (positions.read(slot).distanceTo(positions.read(victim)) <= Rules.REACH) {
          healths.write(victim, healths.read(victim).minus(Rules.BITE));
        }
      }
    }
  }
}

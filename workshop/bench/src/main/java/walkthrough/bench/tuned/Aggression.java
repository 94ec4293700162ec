package walkthrough.bench.tuned;

import java.util.List;
import org.jspecify.annotations.Nullable;
import walkthrough.game.Description;
import walkthrough.game.Rules;

/** Hunts the weakest player in sight. */
final class Aggression {
  final Entity owner;
  private Entity.@Nullable Handle target;

  Aggression(Entity owner) {
    this.owner = owner;
    owner.parts.add(this::describe);
  }

  void chooseTarget(List<Entity> weakestFirst) {
    for (int i = 0; victim() == null && i < weakestFirst.size(); i++) {
      if (owner.distanceTo(weakestFirst.get(i)) <= Rules.SIGHT) {
        target = weakestFirst.get(i).handle;
      }
    }
  }

  void steer() {
    Entity victim = victim();
    Entity goal = victim != null && owner.distanceTo(victim) > Rules.REACH ? victim : owner;
    owner.dx = Integer.signum(goal.x - owner.x);
    owner.dy = Integer.signum(goal.y - owner.y);
  }

  void attack() {
    Entity victim = victim();
    if (victim != null && owner.distanceTo(victim) <= Rules.REACH) {
      victim.health -= Rules.BITE;
    }
  }

  private void describe(Description description) {
    Entity victim = victim();
    if (victim != null) {
      description.target(victim.spawn.name());
    }
  }

  private @Nullable Entity victim() {
    return target == null ? null : target.entity;
  }
}

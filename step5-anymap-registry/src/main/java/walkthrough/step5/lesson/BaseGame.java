package walkthrough.step5.lesson;

import java.util.List;
import walkthrough.game.Arena;
import walkthrough.game.Position;
import walkthrough.game.Rules;
import walkthrough.game.Spawn;
import walkthrough.game.Velocity;

/** The game's one resource, its components, the order of a tick, and its kinds. */
final class BaseGame implements Plugin {
  @Override
  public void register(Registries registries) {
    registries.resources.add("arena", Arena.DEFAULT);

    registries.components.add("identity", Identity.class);
    registries.components.add("position", Position.class);
    registries.components.add("velocity", Velocity.class);
    registries.components.add("health", Health.class);
    registries.components.add("player", Player.class);
    registries.components.add("hunger", Hunger.class);
    registries.components.add("aggression", Aggression.class);
    registries.components.add("pacing", Pacing.class);

    // tag::systems[]
    registries.systems.add("targeting", new TargetingSystem(Rules.SIGHT));
    registries.systems.add("steering", new SteeringSystem());
    registries.systems.add("physics", new PhysicsSystem());
    registries.systems.add("damage", new DamageSystem());
    registries.systems.add("hunger", new HungerSystem());
    registries.systems.add("death", new DeathSystem());
    // end::systems[]
  }

  @Override
  public List<Record> componentsFor(Spawn spawn) {
    return switch (spawn.kind()) {
      case "player" -> Spawner.player(spawn);
      case "monster" -> Spawner.monster(spawn);
      case "npc" -> Spawner.npc(spawn);
      default -> List.of();
    };
  }
}

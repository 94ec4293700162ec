package walkthrough.step3.aos;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import walkthrough.game.Arena;
import walkthrough.game.Position;
import walkthrough.game.Rules;
import walkthrough.game.Spawn;
import walkthrough.game.Velocity;

/** Behaviour follows components, not kinds. */
class ComponentsTest {
  private final GameState state = new GameState(Arena.DEFAULT);

  // tag::hostile[]
  @Test
  void anNpcCanBeHungryAndHostileWithNoChangeToAnySystem() {
    Entity ann = spawn("player", "ann", 0);
    Entity nell = spawn("npc", "nell", 2);
    nell.hunger = new Hunger(Rules.FOOD);
    nell.aggression = Aggression.IDLE;
    nell.pacing = null;

    Systems.tick(state);

    assertThat(nell.hunger.food()).isLessThan(Rules.FOOD);
    assertThat(ann.health.points()).isLessThan(Rules.PLAYER_HEALTH);
  }
  // end::hostile[]

  // tag::runtime[]
  @Test
  void aMonsterIsTamedByRemovingAComponent() {
    Entity ann = spawn("player", "ann", 0);
    Entity grue = spawn("monster", "grue", 1);
    Systems.tick(state);
    int afterOneBite = ann.health.points();

    grue.aggression = null;
    Systems.tick(state);

    assertThat(ann.health.points()).isEqualTo(afterOneBite);
  }
  // end::runtime[]

  // tag::nonsense[]
  @Test
  void nothingStopsAPlayerFromHuntingHerself() {
    Entity ann = spawn("player", "ann", 0);
    ann.aggression = Aggression.IDLE;

    Systems.tick(state);

    assertThat(ann.health.points()).isLessThan(Rules.PLAYER_HEALTH);
  }
  // end::nonsense[]

  @Test
  void onlyAPlayerCanBeSteered() {
    Entity nell = spawn("npc", "nell", 2);

    Actions.steer(state, 0, Velocity.STILL);
    Actions.steer(state, 1, Velocity.STILL); // a slot that does not exist yet

    assertThat(nell.velocity).isEqualTo(Rules.NPC_VELOCITY);
  }

  private Entity spawn(String kind, String name, int x) {
    return state.require(Spawner.spawn(state, new Spawn(kind, name, new Position(x, 0), Set.of())));
  }
}

package walkthrough.step2;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import walkthrough.game.Arena;
import walkthrough.game.Position;
import walkthrough.game.Rules;
import walkthrough.game.Spawn;

/** Adds a rule about two kinds, and edits neither. */
class NewRuleTest {
  // tag::steal[]
  static void steal(GameState state) {
    state.forEach(entity -> {
      if (entity instanceof Monster thief) {
        Entity target = thief.aggression().target.flatMap(state::get).orElse(null);
        if (target instanceof Player victim
            && thief.body().position.distanceTo(victim.body().position) <= Rules.REACH) {
          victim.hunger().food /= 2;
        }
      }
    });
  }
  // end::steal[]

  @Test
  void aMonsterTakesHalfTheFoodOfATargetThatItHasReached() {
    GameState state = new GameState(Arena.DEFAULT);
    int ann = Spawner.spawn(state, new Spawn("player", "ann", new Position(0, 0), Set.of()));
    Spawner.spawn(state, new Spawn("monster", "grue", new Position(3, 0), Set.of()));
    Hunger hunger = ((Player) state.require(ann)).hunger();

    Systems.tick(state);
    steal(state);
    assertThat(hunger.food).isEqualTo(29);

    Systems.tick(state);
    steal(state);
    assertThat(hunger.food).isEqualTo(14);
  }
}

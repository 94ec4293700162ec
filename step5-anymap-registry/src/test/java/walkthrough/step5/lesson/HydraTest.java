package walkthrough.step5.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import walkthrough.game.Arena;
import walkthrough.game.Description;
import walkthrough.game.Position;
import walkthrough.game.Spawn;
import walkthrough.script.Runner;

class HydraTest {
  // tag::install[]
  private final List<Plugin> plugins = List.of(new BaseGame(), new MarksAddOn(), new HydraPlugin());
  // end::install[]
  private final Adapter game = new Adapter(Arena.DEFAULT, plugins);

  @Test
  void aKilledHydraLeavesTwoThatHunt() {
    game.spawn(new Spawn("player", "ann", new Position(0, 0), Set.of()));
    GenerationalIndex hy = game.spawn(new Spawn("hydra", "hy", new Position(5, 0), Set.of()));

    game.hurt(hy, 10);
    game.tick();
    game.tick();

    assertThat(game.entities())
        .map(entity -> game.look(entity).orElseThrow().toString())
        .containsExactlyInAnyOrder(
            "player ann at 0,0 health 20 food 28",
            "hydra hy-1 at 3,0 health 10 target ann",
            "hydra hy-2 at 3,0 health 10 target ann");
  }

  @Test
  void aHydraSplitsTwiceAndThenStaysDead() {
    game.spawn(new Spawn("hydra", "hy", new Position(5, 5), Set.of()));

    assertThat(killEverything()).containsExactly("hy-1", "hy-2");
    assertThat(killEverything()).containsExactly("hy-1-1", "hy-1-2", "hy-2-1", "hy-2-2");
    assertThat(killEverything()).isEmpty();
  }

  // tag::lava[]
  record Lava(String runsBefore) implements Plugin {
    @Override
    public void register(Registries registries) {
      registries.systems.addBefore(runsBefore, "lava", (state, commands) -> {
        Query.has(Health.class).forEach(state, entity -> Actions.hurt(state, entity, 10));
      });
    }
  }
  // end::lava[]

  @Test
  void whetherLavaSplitsAHydraDependsOnWhichWasInstalledFirst() {
    Plugin lava = new Lava("death");

    assertThat(survivorsOfOneTick(lava, new HydraPlugin())).isEqualTo(2);
    assertThat(survivorsOfOneTick(new HydraPlugin(), lava)).isEqualTo(0);
  }

  @Test
  void aNamedPointInTheTickSettlesTheOrder() {
    // tag::phases[]
    Plugin phases = registries ->
        registries.systems.addBefore("death", "harm is done", (state, commands) -> {});
    Plugin lava = new Lava("harm is done");

    assertThat(survivorsOfOneTick(phases, lava, new HydraPlugin())).isEqualTo(2);
    assertThat(survivorsOfOneTick(phases, new HydraPlugin(), lava)).isEqualTo(2);
    // end::phases[]
  }

  @Test
  void withoutThePluginThereIsNoSuchKind() {
    Spawn hydra = new Spawn("hydra", "hy", new Position(5, 5), Set.of());

    assertThatThrownBy(() -> new Adapter(Arena.DEFAULT).spawn(hydra))
        .hasMessageContaining("'hydra'");
  }

  private static int survivorsOfOneTick(Plugin... mods) {
    List<Plugin> plugins = new ArrayList<>(List.of(mods));
    plugins.add(0, new BaseGame());
    Adapter game = new Adapter(Arena.DEFAULT, plugins);
    game.spawn(new Spawn("hydra", "hy", new Position(5, 5), Set.of()));
    game.tick();
    return game.entities().size();
  }

  private List<String> killEverything() {
    game.entities().forEach(entity -> game.hurt(entity, 100));
    game.tick();
    return Runner.on(game).everyone().stream().map(Description::name).toList();
  }
}

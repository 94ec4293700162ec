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
  private static final GameSystem LAVA = (state, commands) ->
      Query.has(Health.class).forEach(state, entity -> Actions.hurt(state, entity, 10));

  private final Adapter game =
      new Adapter(Arena.DEFAULT, List.of(new BaseGame(), new MarksAddOn(), new HydraPlugin()));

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

  @Test
  void whetherLavaSplitsAHydraDependsOnWhichWasInstalledFirst() {
    Plugin lava = registries -> registries.systems.addBefore("death", "lava", LAVA);

    assertThat(survivorsOfOneTick(lava, new HydraPlugin())).isEqualTo(2);
    assertThat(survivorsOfOneTick(new HydraPlugin(), lava)).isEqualTo(0);
  }

  // tag::dying[]
  record Dying() {}

  static void death(GameState state, Commands commands) {
    Query.has(Dying.class).forEach(state, commands::despawn);
    Query.has(Health.class).lacks(Dying.class).forEach(state, entity -> {
      if (state.require(entity, Health.class).points() <= 0) {
        commands.set(entity, new Dying());
      }
    });
  }
  // end::dying[]

  @Test
  void aSystemSeesTheDyingOnceWhereverItRuns() {
    for (String later : List.of("lava", "death")) {
      List<GenerationalIndex> seen = new ArrayList<>();
      Registry<GameSystem> systems = new Registry<>();
      systems.add("lava", LAVA);
      systems.add("death", HydraTest::death);
      systems.addBefore(
          later, "watch", (state, commands) -> Query.has(Dying.class).forEach(state, seen::add));
      GameState state = new GameState();
      List.of(Health.class, Dying.class).forEach(state.stores::register);
      GenerationalIndex hy = state.spawn(List.of(new Health(10)));

      for (int tick = 0; tick < 3; tick++) {
        Systems.tick(state, systems);
      }

      assertThat(seen).as("before " + later).containsExactly(hy);
    }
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

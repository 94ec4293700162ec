package walkthrough.step5.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import walkthrough.game.Position;
import walkthrough.step5.lesson.Fixtures.Frozen;
import walkthrough.step5.lesson.Fixtures.Name;
import walkthrough.step5.lesson.Fixtures.Poison;

class CommandsTest {
  private final GameState state = Fixtures.newState();
  private final Commands commands = new Commands();

  record Foe(GenerationalIndex entity) {}

  /** Ann and Bob, in that order of slot, each about to kill the other. */
  private void startDuel() {
    state.stores.register(Foe.class);
    GenerationalIndex ann = state.spawn(List.of(new Name("ann")));
    GenerationalIndex bob = state.spawn(List.of(new Name("bob"), new Foe(ann)));
    state.set(ann, new Foe(bob));
  }

  // tag::duel[]
  @Test
  void despawningAtOnceLetsTheLowerSlotWin() {
    startDuel();

    Query.has(Foe.class).forEach(state, entity -> {
      state.despawn(state.require(entity, Foe.class).entity());
    });

    assertThat(survivors()).containsExactly("ann");
  }
  // end::duel[]

  @Test
  void despawningAfterwardsMakesItADraw() {
    startDuel();

    Query.has(Foe.class).forEach(state, entity -> {
      commands.despawn(state.require(entity, Foe.class).entity());
    });
    commands.apply(state);

    assertThat(survivors()).isEmpty();
  }

  @Test
  void aCommandForTheDeadMissesTheNewcomer() {
    GenerationalIndex ann = state.spawn(List.of(new Name("ann")));
    commands.despawn(ann);
    commands.spawn(List.of(new Name("cat")));
    commands.set(ann, new Frozen());
    commands.remove(ann, Name.class);
    commands.despawn(ann);
    commands.apply(state);

    GenerationalIndex cat = state.entities().get(0);
    assertThat(cat.index()).isEqualTo(ann.index());
    assertThat(state.get(cat, Name.class)).contains(new Name("cat"));
    assertThat(state.get(cat, Frozen.class)).isEmpty();
  }

  @Test
  void commandsWaitAndAreThenAppliedInOrderAndOnce() {
    GenerationalIndex ann = state.spawn(List.of(new Name("ann"), new Frozen()));
    commands.set(ann, new Poison(1));
    commands.set(ann, new Poison(2));
    commands.remove(ann, Frozen.class);
    commands.spawn(List.of(new Name("bob")));
    assertThat(state.get(ann, Poison.class)).isEmpty();

    commands.apply(state);
    commands.apply(state);

    assertThat(state.get(ann, Poison.class)).contains(new Poison(2));
    assertThat(state.get(ann, Frozen.class)).isEmpty();
    assertThat(survivors()).containsExactly("ann", "bob");
  }

  @Test
  void aPlagueThatDoesNotWaitGoesFasterUpTheSlotsThanDown() {
    assertThat(sickAfterOneTick("ann", false)).containsExactly("ann", "bob", "cat");
    assertThat(sickAfterOneTick("cat", false)).containsExactly("bob", "cat");
    assertThat(sickAfterOneTick("ann", true)).containsExactly("ann", "bob");
  }

  private List<String> sickAfterOneTick(String first, boolean waits) {
    GameState line = Fixtures.newState();
    line.stores.register(Position.class);
    for (String name : List.of("ann", "bob", "cat")) {
      var entity =
          line.spawn(List.of(new Name(name), new Position(line.entities().size(), 0)));
      if (name.equals(first)) {
        line.set(entity, new Poison(3));
      }
    }
    BiConsumer<GenerationalIndex, Record> set = waits ? commands::set : line::set;
    Query.has(Position.class).lacks(Poison.class).forEach(line, healthy -> {
      Position here = line.require(healthy, Position.class);
      Query.has(Poison.class, Position.class).forEach(line, sick -> {
        if (line.require(sick, Position.class).distanceTo(here) <= 1) {
          set.accept(healthy, new Poison(3));
        }
      });
    });
    commands.apply(line);
    return Fixtures.names(line, Query.has(Poison.class));
  }

  private List<String> survivors() {
    return Fixtures.names(state, Query.has(Name.class));
  }
}

package walkthrough.step5.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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

  // tag::draw[]
  @Test
  void despawningAfterwardsMakesItADraw() {
    startDuel();

    Query.has(Foe.class).forEach(state, entity -> {
      commands.despawn(state.require(entity, Foe.class).entity());
    });
    commands.apply(state);

    assertThat(survivors()).isEmpty();
  }
  // end::draw[]

  // tag::dropped[]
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
  // end::dropped[]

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
  void aPlagueTakesOneStepAlongAQueueInEachTick() {
    state.stores.register(Hunger.class);
    state.stores.register(Position.class);
    state.spawn(List.of(new Name("ann"), new Position(0, 0), new Poison(3)));
    state.spawn(List.of(new Name("bob"), new Position(1, 0), new Hunger(9)));
    state.spawn(List.of(new Name("cat"), new Position(2, 0), new Hunger(9)));

    // tag::plague[]
    Query.has(Hunger.class, Position.class).lacks(Poison.class).forEach(state, healthy -> {
      Position here = state.require(healthy, Position.class);
      Query.has(Poison.class, Position.class).forEach(state, sick -> {
        if (state.require(sick, Position.class).distanceTo(here) <= 1) {
          commands.set(healthy, new Poison(3));
        }
      });
    });
    // end::plague[]
    commands.apply(state);

    assertThat(Fixtures.names(state, Query.has(Poison.class))).containsExactly("ann", "bob");
  }

  private List<String> survivors() {
    return Fixtures.names(state, Query.has(Name.class));
  }
}

package walkthrough.step5.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import walkthrough.step5.lesson.Fixtures.Frozen;
import walkthrough.step5.lesson.Fixtures.Name;
import walkthrough.step5.lesson.Fixtures.Poison;

class QueryTest {
  private final GameState state = Fixtures.newState();
  private final Query named = Query.has(Name.class);

  @Test
  void hasMayHaveAndLacks() {
    state.spawn(List.of(new Name("ann"), new Poison(3)));
    state.spawn(List.of(new Name("bob"), new Frozen()));
    state.spawn(List.of(new Name("cat")));
    state.spawn(List.of(new Poison(9)));

    List<String> seen = new ArrayList<>();
    Query.has(Name.class).lacks(Frozen.class).forEach(state, entity -> {
      Name name = state.require(entity, Name.class);
      Optional<Poison> poison = state.get(entity, Poison.class);
      seen.add(name.text() + (poison.isPresent() ? " is poisoned" : " is well"));
    });

    assertThat(seen).containsExactly("ann is poisoned", "cat is well");
  }

  @Test
  void visitsComeInOrderOfSlotAndNotOfSpawning() {
    GenerationalIndex ann = spawn("ann");
    spawn("bob");
    state.despawn(ann);
    spawn("cat");

    assertThat(Fixtures.names(state, named)).containsExactly("cat", "bob");
  }

  @Test
  void aNewcomerInALaterSlotIsNotVisitedAndNobodyElseIsSkipped() {
    GenerationalIndex ann = spawn("ann");
    GenerationalIndex bob = spawn("bob");
    GenerationalIndex cat = spawn("cat");
    List<GenerationalIndex> visited = new ArrayList<>();

    Query.has().lacks(Frozen.class).forEach(state, entity -> {
      visited.add(entity);
      state.despawn(entity);
      state.despawn(bob);
      spawn("newcomer");
    });

    assertThat(visited).containsExactly(ann, cat);
  }

  @Test
  void whoeverStopsMatchingBeforeItsTurnIsNotVisited() {
    GenerationalIndex ann = spawn("ann");
    GenerationalIndex bob = spawn("bob");
    GenerationalIndex cat = spawn("cat");
    GenerationalIndex dan = spawn("dan");
    List<GenerationalIndex> visited = new ArrayList<>();

    named.lacks(Frozen.class).lacks(Poison.class).forEach(state, entity -> {
      visited.add(entity);
      state.remove(bob, Name.class);
      state.set(cat, new Frozen());
    });

    assertThat(visited).containsExactly(ann, dan);
  }

  @Test
  void aQueryRunsInsideItselfAndTheOuterOneStillSkipsTheDead() {
    spawn("ann");
    spawn("bob");
    GenerationalIndex cat = spawn("cat");
    List<List<String>> inner = new ArrayList<>();

    named.forEach(state, entity -> {
      inner.add(Fixtures.names(state, named));
      state.despawn(cat);
    });

    assertThat(inner).containsExactly(List.of("ann", "bob", "cat"), List.of("ann", "bob"));
  }

  private GenerationalIndex spawn(String name) {
    return state.spawn(List.of(new Name(name)));
  }
}

package walkthrough.bench.packed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import walkthrough.beyond.shared.*;
import walkthrough.properties.Agreement;
import walkthrough.properties.Scripts;

/** Tuning may not cost it a rule, or bring back a bug. */
class AgreementTest extends Agreement {
  AgreementTest() {
    super(arena -> new Adapter(arena, Adapter.Move.PACK), Scripts.any());
  }

  /** No system of the game asks who lacks something. */
  @Example
  void lacksSkipsTheOwnersAndTheFreeSlots() {
    GameState state = new GameState(allocator -> new BitStores(allocator, true));
    List.of(Health.class, Hunger.class).forEach(state.stores::register);
    state.spawn(List.of(new Health(1), new Hunger(1)));
    GenerationalIndex bob = state.spawn(List.of(new Health(1)));
    state.despawn(state.spawn(List.of(new Health(1))));

    List<GenerationalIndex> found = new ArrayList<>();
    Query.has(Health.class).lacks(Hunger.class).forEach(state, found::add);
    Query.has().lacks(Hunger.class).forEach(state, found::add);

    assertThat(found).containsExactly(bob, bob);
  }
}

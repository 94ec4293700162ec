package walkthrough.step5.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import walkthrough.step5.lesson.Fixtures.Frozen;
import walkthrough.step5.lesson.Fixtures.Poison;
import walkthrough.step5.lesson.MarksAddOn.Mark;

class GameStateTest {
  record Texture(String file) {}

  @Test
  void despawnClearsAComponentThatTheStateHasNeverHeardOf() {
    GameState state = new GameState();
    state.stores.register(Health.class);
    state.stores.register(Texture.class);

    GenerationalIndex ann = state.spawn(List.of(new Health(20), new Texture("ann.png")));
    assertThat(state.get(ann, Health.class)).contains(new Health(20));

    state.despawn(ann);
    assertThat(state.stores.count(Texture.class)).isZero();
  }

  // tag::components[]
  static List<Record> componentsOf(GameState state, GenerationalIndex entity) {
    List<Record> components = new ArrayList<>();
    for (GenerationalIndexArray<?> store : state.stores.all()) {
      store.get(entity).map(Record.class::cast).ifPresent(components::add);
    }
    return components;
  }
  // end::components[]

  @Test
  void anEntityCanBeCopiedWithoutNamingItsComponents() {
    GameState state = new GameState();
    state.stores.register(Health.class);
    state.stores.register(Mark.class);
    GenerationalIndex ann = state.spawn(List.of(new Health(20), new Mark()));

    GenerationalIndex twin = state.spawn(componentsOf(state, ann));
    assertThat(state.get(twin, Health.class)).contains(new Health(20));
    assertThat(state.get(twin, Mark.class)).isPresent();
  }

  @Test
  void anUnregisteredTypeIsFoundAtRunTime() {
    GameState state = new GameState();

    assertThatThrownBy(() -> state.spawn(List.of(new Texture("ann.png"))))
        .hasMessage("Texture is not a registered component");
    assertThat(state.entities()).isEmpty();
  }

  enum Move {
    SPAWN,
    DESPAWN,
    POISON,
    FREEZE,
    THAW
  }

  /** Any handle ever issued may be used, so most runs have plenty of stale ones. */
  @Property
  void behavesAsAMapOfMaps(
      @ForAll @Size(max = 60) List<Move> moves,
      @ForAll @Size(60) List<@IntRange(max = 99) Integer> picks) {
    GameState state = Fixtures.newState();
    Map<GenerationalIndex, Map<Class<?>, Record>> model = new HashMap<>();
    List<GenerationalIndex> issued = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      if (moves.get(i) == Move.SPAWN || issued.isEmpty()) {
        GenerationalIndex newcomer = state.spawn(List.of());
        assertThat(issued).doesNotContain(newcomer);
        issued.add(newcomer);
        model.put(newcomer, new HashMap<>());
        continue;
      }
      GenerationalIndex entity = issued.get(picks.get(i) % issued.size());
      Map<Class<?>, Record> components = model.getOrDefault(entity, new HashMap<>());
      if (moves.get(i) == Move.DESPAWN) {
        assertThat(state.despawn(entity)).isEqualTo(model.remove(entity) != null);
      } else if (moves.get(i) == Move.THAW) {
        assertThat(state.remove(entity, Frozen.class))
            .isEqualTo(components.remove(Frozen.class) != null);
      } else {
        Record component = moves.get(i) == Move.POISON ? new Poison(i) : new Frozen();
        components.put(component.getClass(), component);
        assertThat(state.set(entity, component)).isEqualTo(model.containsKey(entity));
      }
    }

    assertThat(state.entities()).containsExactlyInAnyOrderElementsOf(model.keySet());
    for (GenerationalIndex entity : issued) {
      Map<Class<?>, Record> components = model.getOrDefault(entity, Map.of());
      assertThat(state.get(entity, Poison.class).orElse(null))
          .isEqualTo(components.get(Poison.class));
      assertThat(state.get(entity, Frozen.class).orElse(null))
          .isEqualTo(components.get(Frozen.class));
    }
  }
}

package walkthrough.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import walkthrough.game.Arena;
import walkthrough.game.Game;
import walkthrough.properties.Bug;
import walkthrough.properties.BugHunt;
import walkthrough.properties.Seeded;
import walkthrough.script.Script;

/** Both storages move a row to fill a gap. Here each has lost the line that records the move. */
class MovedRowTest {
  static final Function<Arena, Game<?>> SPARSE = Unmended.design(
      walkthrough.beyond.sparse.Adapter.class,
      "GenerationalIndexArray.java",
      "sparse.set(moved.index(), gap);");

  static final Function<Arena, Game<?>> ARCHETYPE = Unmended.design(
      walkthrough.beyond.archetype.Adapter.class, "Stores.java", "locations.set(moved, gap);");

  @Test
  void theLaddersFirstPropertyFindsItInFourLines() {
    for (Function<Arena, Game<?>> design : List.of(SPARSE, ARCHETYPE)) {
      assertThatThrownBy(() -> BugHunt.search(Bug.SHIFTED_INDEX, design, Seeded.seed()))
          .isInstanceOfSatisfying(
              BugHunt.Crash.class,
              crash -> assertThat(crash.script().orElseThrow().lines()).hasSize(4));
    }
  }

  @Test
  void theStaleRowIsPastTheEnd() {
    Script script = Script.parse("""
        spawn npc ann at 0,0
        spawn npc bob at 0,0
        despawn ann
        look bob
        """);

    for (Function<Arena, Game<?>> design : List.of(SPARSE, ARCHETYPE)) {
      assertThatThrownBy(() -> script.transcript(design))
          .isInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  @Test
  void untilANewcomerTakesIt() {
    Script script = Script.parse("""
        spawn npc ann at 0,0
        spawn npc bob at 0,0
        despawn ann
        spawn npc cat at 0,0
        look bob
        """);

    for (Function<Arena, Game<?>> design : List.of(SPARSE, ARCHETYPE)) {
      assertThat(script.transcript(design)).containsExactly("bob: npc cat at 0,0 health 10");
    }
  }
}

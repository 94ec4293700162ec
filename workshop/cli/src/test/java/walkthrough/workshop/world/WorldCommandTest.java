package walkthrough.workshop.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import walkthrough.cli.Run;

class WorldCommandTest {
  @Test
  void theHydraSplitsWhenItIsKilled() {
    assertThat(Run.of("world", "worlds/hydra.json", "--ticks", "2").out().lines())
        .containsExactly(
            "player ann at 18,5 health 20 food 28",
            "monster hound at 9,5 health 10",
            "hydra lerna-1 at 10,5 health 10",
            "hydra lerna-2 at 10,5 health 10");
  }

  @Test
  void anNpcCanBeHungryAndHostileUnderChangedSettings() {
    assertThat(Run.of("world", "worlds/famine.json", "--ticks", "12").out().lines())
        .containsExactly(
            "player ann at 2,2 health 10 food 18",
            "npc nell at 21,8 health 10",
            "npc ravenous at 3,2 health 6 food 0 target ann",
            "well: position(x=5 y=5)");
  }

  @Test
  void entitiesThatShowWouldLeaveOutAreListedByTheirComponents() {
    String world = """
        {"entities": {
          "ghost": {},
          "trap": {"aggression": {"target": "ghost"}, "pacing": {}},
          "grue": {"identity": {"kind": "monster", "name": "grue"}, "position": {"x": 0, "y": 0},
                   "health": {"points": 1}, "aggression": {"target": "trap"}, "mark": {}}}}
        """;

    assertThat(Run.withInput(world, "world", "-", "--ticks", "1").out().lines())
        .containsExactly(
            "monster grue at 0,0 health 1 target trap marked",
            "ghost: no components",
            "trap: aggression(target=ghost), pacing");
  }

  @Test
  void aNameCannotReverseOrBreakItsLine() {
    String world = """
        {"entities": {
          "a\\u202E": {"identity": {"kind": "k\\u2029", "name": "n\\u2028"}},
          "b": {"identity": {"kind": "npc", "name": "\\u2066b"}, "position": {"x": 0, "y": 0},
                "health": {"points": 1}, "aggression": {"target": "a\\u202E"}}}}
        """;

    assertThat(Run.withInput(world, "world", "-").out().lines())
        .containsExactly(
            "npc <U+2066>b at 0,0 health 1 target n<U+2028>",
            "a<U+202E>: identity(kind=k<U+2029> name=n<U+2028>)");
    assertThat(
            Run.withInput(world, "query", "-", "--with", "identity，aggression").out())
        .contains("<U+2066>b", "a<U+202E>");
  }

  @Test
  void aFileIsCalledAsItWasTypedAndTheMessageIsIntact() {
    assertThat(Run.of("world", "worlds/").err())
        .isEqualTo("worlds/: this is a folder, not a file\n");
  }

  @Test
  void aMistakeNamesItsFileLineAndPath() {
    assertThat(Run.of("world", "worlds/misspelt.json"))
        .isEqualTo(new Run(
            2,
            "",
            "worlds/misspelt.json:7: $.entities.ann.helth: unknown component"
                + " 'helth'; did you mean 'health'?\n"));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      "position": {"x": 40, "y": 0}           | position.x: the position is outside the arena: x must be from 0 to 39, not 40
      "position": {"x": 0, "y": -1}           | position.y: the position is outside the arena
      "velocity": {"dx": 2147483647, "dy": 0} | velocity.dx: dx must be from -1000000 to 1000000
      "velocity": {"dx": 0, "dy": -1000001}   | velocity.dy: dy must be
      "hunger": {"food": -1}                  | hunger.food: food must be from 0
      "hydra": {"splits": -1}                 | hydra.splits: splits must be from 0
      "health": {"points": -2147483648}       | health.points: health could overflow
      "identity": {"kind": "npc", "name": ""} | identity.name: '' is not a name
      "identity": {"kind": "\\u001B[2J", "name": "a"} | identity.kind: '<U+001B>[2J' is not a name
      """)
  void aComponentThatMakesNoSenseIsRefused(String component, String expected) {
    Run.withInput("{\"entities\": {\"ann\": {\n" + component + "}}}", "world", "-")
        .assertRefused()
        .startsWith("<stdin>:2: $.entities.ann." + expected);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      "resources": {"arena": {"width": 1, "height": 9}}   | resources.arena: each side of the arena
      "systems": {"targeting": {"sight": -1}}             | systems.targeting.sight: sight must be
      "systems": {"steering": {"reach": -1}}              | systems.steering.reach: reach must be
      "systems": {"damage": {"reach": 1, "damage": -3}}   | systems.damage.damage: damage must be from 0 to 1000
      """)
  void aSettingThatMakesNoSenseIsRefused(String setting, String expected) {
    Run.withInput("{\"entities\": {},\n" + setting + "}", "world", "-")
        .assertRefused()
        .startsWith("<stdin>:2: $." + expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "10000001", "4294967297"})
  void ticksHaveALimit(String ticks) {
    assertThat(Run.of("world", "worlds/hydra.json", "--ticks", ticks))
        .isEqualTo(new Run(2, "", "--ticks must be from 0 to 10000000, not " + ticks + "\n"));
  }
}

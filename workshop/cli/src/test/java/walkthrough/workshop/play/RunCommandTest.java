package walkthrough.workshop.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import walkthrough.cli.Run;
import walkthrough.game.Arena;
import walkthrough.game.Description;
import walkthrough.game.Position;
import walkthrough.workshop.Design;
import walkthrough.workshop.Home;

class RunCommandTest {
  @ParameterizedTest
  @CsvSource({
    "skirmish, 1 ids 2 3 4 5",
    "shifted-index, 1 ids 2 3 4 5",
    "zombie, ids 2 3 4 5",
    "recycled-target, 1 ids 3 4 5",
    "recycled-handle, 1 ids 4 5",
    "inherited-data, 1 ids 4 5",
    "orphaned-data, 5"
  })
  void eachExampleIsRightOnTheseStepsAndWrongOnTheOthers(String name, String rightOn)
      throws IOException {
    String expected = Files.readString(Home.find().resolve("scripts/" + name + ".expected"));

    List<String> right = Stream.of("1", "ids", "2", "3", "4", "5")
        .filter(step -> Run.of("run", "scripts/" + name + ".arena", "--step", step)
            .equals(new Run(0, expected, "")))
        .toList();

    assertThat(String.join(" ", right)).isEqualTo(rightOn);
  }

  @Test
  void standardInputMayBeUtf16FromPowerShell() {
    byte[] script = "\uFEFFspawn npc 小明 at 3, 4\r\nshow".getBytes(StandardCharsets.UTF_16LE);

    assertThat(Run.withInput(script, "run", "-"))
        .isEqualTo(new Run(0, "npc 小明 at 3,4 health 10\n", ""));
  }

  @Test
  void aMistakeStopsTheScriptBeforeAnythingRuns() {
    assertThat(Run.withInput("marks\ntik 3", "run", "-"))
        .isEqualTo(new Run(2, "", "<stdin>:2: unknown command 'tik'; did you mean 'tick'?\n"));
  }

  @Test
  void aMissingFileOrUnknownStepIsAMistakeToo() {
    assertThat(Run.of("run", "scripts/zombi.arena"))
        .isEqualTo(
            new Run(2, "", "scripts/zombi.arena: no such file; did you mean 'zombie.arena'?\n"));
    Run.of("run", "scripts/zombie.arena", "--step", "6")
        .assertRefused()
        .contains("no step is called '6'", "list", "engine");
  }

  @Test
  void drawingShowsTheArenaTheStorageAndWhomEachHandleReaches() {
    String drawn =
        Run.of("run", "scripts/recycled-handle.arena", "--step", "3", "--draw").out();

    assertThat(drawn)
        .contains("> despawn ann", ".....n....", "free list: 0")
        .containsPattern("ann +0 +bob");
  }

  @Test
  void drawingAHugeWorldStaysSmall() {
    String drawn = Run.withInput(
            "arena 1000000,1000000\nspawn npc a at 0,0\nspawn npc b at 999999,999999",
            "run",
            "-",
            "--draw")
        .out();

    assertThat(drawn).contains("and 1 out of view").hasSizeLessThan(5_000);
  }

  @Test
  void aLargeWorldIsDrawnOnlyAtTheEnd() {
    String script = IntStream.range(0, 10_000)
        .mapToObj(i -> "spawn npc n" + i + " at 0,0\n")
        .collect(Collectors.joining());

    String drawn = Run.withInput(script, "run", "-", "--draw", "--step", "ids").out();

    assertThat(drawn.lines().filter(line -> line.startsWith("  arena ")))
        .hasSize(Drawing.MOST_ENTITIES + 2);
    assertThat(drawn.lines().filter(line -> line.contains("is at the end"))).hasSize(1);
    assertThat(drawn.stripTrailing()).endsWith("and 9980 more");
  }

  @ParameterizedTest
  @EnumSource
  void everyDesignCanBeDrawn(Design design) {
    Run run = Run.of("run", "scripts/skirmish.arena", "--draw", "--step", design.id());

    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains("handles kept by the script");
  }

  @Test
  void aKindFromAWorldFileIsNotTakenForAMonster() {
    List<Description> everyone = List.of(
        new Description("Player", "ann", new Position(0, 0), 20),
        new Description("hydra", "lerna", new Position(2, 0), 10));

    assertThat(ArenaMap.lines(new Arena(3, 2), everyone))
        .containsExactly(
            "arena 3 by 2, from 0,0 to 2,0 (@ player, M monster, n npc, o hydra, * several)",
            "  @.o");
  }

  @Test
  @Tag("thorough")
  void twoHundredThousandEntitiesCanSpawnHuntAndDie() {
    StringBuilder script = new StringBuilder("spawn player ann at 0,0\n");
    IntStream.range(0, 200_000)
        .forEach(i -> script.append("spawn monster m" + i + " at 5,5\nhurt m" + i + " 10\n"));
    script.append("tick\nshow\n");

    assertThat(Run.withInput(script.toString(), "run", "-").out())
        .isEqualTo("player ann at 0,0 health 20 food 29\n");
  }
}

package walkthrough.workshop.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import walkthrough.cli.Run;
import walkthrough.workshop.Home;

class SaveAndLoadTest {
  /** Written when the format was new. Never edit it: every later version must still read it. */
  private static final String VERSION_1 = "workshop/cli/src/test/resources/saves/version-1.json";

  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("my game.json");
  }

  @Test
  void aVersion1SaveStillLoads() {
    Run run = Run.of("run", "scripts/saving/after.arena", "--load", VERSION_1);

    assertThat(run.out().lines())
        .containsExactly(
            "ann: gone", "player bob at 30,15 health 20 food 29", "monster grue at 4,2 health 10");
  }

  @Test
  void theSaveThatTheBookShowsIsTheOneThatIsWritten() throws IOException {
    Run.of("run", "scripts/saving/before.arena", "--save", file.toString());

    assertThat(Files.readString(file)).isEqualToNormalizingNewlines(version1());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      spawn npc ann at 0,0 | 'ann' is spawned twice
      steer grue 1,0       | only a player can be steered, and 'grue' was spawned as monster
      arena 9,9            | 'arena' may appear only once
      spawn npc n at 40,0  | the position is outside the arena
      """)
  void theSecondHalfIsCheckedAgainstTheFirst(String line, String cause) {
    assertRefused(Run.withInput(line, "run", "-", "--load", VERSION_1), "<stdin>:1: " + cause);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      "version": 1    | "version": 4    | $.version: this file is from a newer version
      "handle": "0v0" | "handle": "0v1" | $.extra.names[0].handle: the save is inconsistent
      "handle": "0v0" | "handle": "1v0" | $.extra: the save is inconsistent
      "name": "ann"   | "name": "grue"  | $.extra: the save is inconsistent
      "names": [      | "names": [[     | not valid JSON
      """)
  void aDamagedSaveIsRefusedAndNotOverwritten(String before, String after, String cause)
      throws IOException {
    String damaged = version1().replace(before, after);
    String name = Files.writeString(file, damaged).toString();

    assertRefused(Run.withInput("show", "run", "-", "--load", name, "--save", name), cause);
    assertThat(file).hasContent(damaged);
  }

  @Test
  void aTruncatedSaveIsRefused() throws IOException {
    Files.writeString(file, version1().substring(0, 400));

    assertRefused(Run.withInput("show", "run", "-", "--load", file.toString()), "it is truncated");
  }

  @Test
  void aScriptCanPlayAHandWrittenWorld() {
    Run run = Run.withInput(
        "steer ann 0,1\nhurt lerna 9\ntick\nlook lerna\nlook ann",
        "run",
        "-",
        "--load",
        "worlds/hydra.json",
        "--save",
        file.toString());

    assertThat(run.out().lines())
        .containsExactly("lerna: gone", "ann: player ann at 18,6 health 20 food 29");
    assertThat(Run.of("query", file.toString(), "--with", "hydra").out()).contains("(2 rows)");
  }

  @Test
  void hurtingWhoeverIsAlreadyNearTheLeastIntIsRefused() throws IOException {
    Files.writeString(file, "{\"entities\": {\"ann\": {\"health\": {\"points\": -2147483000}}}}");

    assertRefused(
        Run.withInput("hurt ann 1000", "run", "-", "--load", file.toString()),
        "$.entities.ann.health.points: health could overflow");
  }

  @Test
  void optionsThatCannotWorkAreRefusedBeforeAnythingRuns() throws IOException {
    String script = Files.writeString(file, "marks").toString();

    assertRefused(Run.of("run", script, "--step", "4", "--load", VERSION_1), "need step 5");
    assertRefused(Run.of("run", script, "--save", script), "this is the script");
    assertRefused(Run.of("run", script, "--save", "-"), "--save needs a file name");
    assertRefused(Run.of("run", "-", "--load", "-"), "cannot both come from standard input");
    assertThat(file).hasContent("marks");
  }

  @Test
  void aFolderIsRefusedBeforeTheScriptPrintsAnything() {
    Path folder = file.getParent();

    assertRefused(Run.withInput("marks", "run", "-", "--save", folder.toString()), "not a file");
    assertRefused(Run.withInput("marks", "run", "-", "--save", folder + "/new/"), "not a file");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"buy milk", "{\"entities\": {}}", "{\"format\": \"walkthrough-save\", \"vers"})
  void aFileThatIsNotASaveIsKeptUnderANameThatOverwritesNothing(String text) throws IOException {
    Path older = Files.writeString(Path.of(file + ".bak"), "older");
    Files.writeString(file, text);

    Run first = Run.withInput("tick", "run", "-", "--save", file.toString());
    Run second = Run.withInput("tick", "run", "-", "--save", file.toString());

    String kept = "What " + file + " held is kept as " + file.getFileName() + ".bak2\n";
    assertThat(first).isEqualTo(new Run(0, "", kept));
    assertThat(second).isEqualTo(new Run(0, "", ""));
    assertThat(file.getParent().toFile().list()).hasSize(3);
    assertThat(Path.of(file + ".bak2")).hasContent(text);
    assertThat(older).hasContent("older");
  }

  @Test
  void whatTheGameSpawnedCanBeNamedOnceWithOrWithoutASaveBetween() {
    String rest = "hurt lerna-1 4\nlook lerna-1\nlook lerna-1-2";
    String transcript = "lerna-1: hydra lerna-1 at 10,5 health 6\nlerna-1-2: gone\n";
    Run.withInput("tick 2", "run", "-", "--load", "worlds/hydra.json", "--save", file.toString());

    assertThat(play(rest, file.toString()).out()).isEqualTo(transcript);
    assertThat(play("tick 2\n" + rest, "worlds/hydra.json").out()).isEqualTo(transcript);
    assertRefused(play("spawn npc lerna-1 at 0,0", file.toString()), "is spawned twice");
    assertRefused(play("spawn npc lerna-1 at 0,0", "worlds/hydra.json"), "the game itself may");
    assertRefused(play("look lerna-1-1-1", "worlds/hydra.json"), "has not been spawned");
  }

  @Test
  void whoeverIsSpawnedAfterAHeadHasBeenNamedIsSaved() {
    String script = "tick 2\nhurt lerna-1 4\nspawn npc bob at 0,0";

    Run.withInput(script, "run", "-", "--load", "worlds/hydra.json", "--save", file.toString());

    assertThat(play("look bob", file.toString()).out()).startsWith("bob: npc bob at 0,0");
  }

  @Test
  void anEntityAnswersToItsKeyAndToTheNameThatShowPrints() throws IOException {
    Files.writeString(file, """
        {"entities": {"cat": {"identity": {"kind": "npc", "name": "Old Tom, #1"},
                              "position": {"x": 0, "y": 0}, "health": {"points": 9}}}}""");
    Run.withInput("hurt cat 1", "run", "-", "--load", file.toString(), "--save", file.toString());

    assertThat(play("hurt \"Old Tom, #1\" 2\nlook cat", file.toString()).out())
        .isEqualTo("cat: npc Old Tom, #1 at 0,0 health 6\n");
  }

  @Test
  void theArenaCannotShrinkAroundEntitiesThatHaveNoNames() throws IOException {
    Files.writeString(file, """
        {"format": "walkthrough-save", "version": 1, "resources": {"arena": {"width": 9, "height": 9}},
         "systems": {"targeting": {"sight": 8}, "steering": {"reach": 1}, "damage": {"reach": 1, "damage": 3}},
         "slots": 1, "free": [], "retired": [],
         "entities": {"0v0": {"position": {"x": 5, "y": 5}}}, "extra": {"names": []}}""");

    assertRefused(play("arena 2,2", file.toString()), "'arena' may appear only once");
  }

  private static Run play(String script, String world) {
    return Run.withInput(script, "run", "-", "--load", world);
  }

  private static String version1() throws IOException {
    return Files.readString(Home.find().resolve(VERSION_1));
  }

  private static void assertRefused(Run run, String cause) {
    run.assertRefused().contains(cause).hasLineCount(1);
  }
}

package walkthrough.workshop.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import walkthrough.cli.Run;
import walkthrough.workshop.Design;
import walkthrough.workshop.Home;
import walkthrough.workshop.design.OwnDesigns;
import walkthrough.workshop.source.NewFolder;
import walkthrough.workshop.source.Sources;

@Tag("thorough")
class DesignOptionTest {
  private static final String STEER = "being.velocity = velocity";
  private static final String TICK = "public void tick() {";

  @TempDir
  Path room;

  @Test
  void aRoomsDesignsStandSideBySideAndOneThatBreaksARuleGetsNoColumn() throws IOException {
    NewFolder.make(room.resolve("our slots"), OwnDesigns.template(Home.find(), Design.ENUM)::addTo);
    String lazy = Mutants.written(room.resolve("lazy"), STEER, "{}");

    Run run =
        Run.of("bugs", "--json", "--step", "2", "--design", lazy, "--design", room + "/our slots/");

    assertThat(run.exit()).isOne();
    assertThat(run.err()).contains("lazy breaks a rule", "\nsteer ").doesNotContain("zombie");
    JsonNode ladder = new ObjectMapper().readTree(run.out());
    assertThat(ladder).hasSize(6).allSatisfy(row -> {
      assertThat(row.fieldNames()).toIterable().containsExactly("2", "our slots");
      assertThat(row.get("our slots")).isEqualTo(row.get("2"));
    });
  }

  @Test
  void aDesignThatBreaksARuleStillRunsAndDraws() {
    String lazy = Mutants.written(room.resolve("lazy"), STEER, "{}");

    Run run = Run.withInput(
        "spawn player ann at 0,0\nsteer ann 1,0\ntick\nshow",
        "run",
        "-",
        "--design",
        lazy,
        "--draw");

    assertThat(run.exit()).isOne();
    assertThat(run.err())
        .containsSubsequence("not your script", Rule.STEER.text(), "Your script is next");
    assertThat(run.out()).contains("player ann at 0,0 health 20 food 29", "@...", "map: ann");
    assertThat(Run.withInput("marks", "compare", "-", "--design", lazy).out())
        .containsPattern("lazy +right throughout\\s+That is for your script alone.* fault in lazy");
  }

  @Test
  void foldersOfOneNameAreToldApartAndAnAccidentNamesTheScriptsLine() {
    String sound = Mutants.written(room.resolve("a/ecs"), TICK, TICK);
    String narrow = Mutants.written(
        room.resolve("b/ecs"), TICK, TICK + " if (arena.width() > 99) System.exit(0);");

    Run run = Run.withInput(
        "arena 100,2\nmarks\ntick", "compare", "-", "--design", sound, "--design", narrow);

    assertThat(run.exit()).isOne();
    assertThat(run.out()).containsPattern("a/ecs/ +right throughout").doesNotContain("b/ecs");
    assertThat(run.err())
        .contains("b/ecs/ called System.exit", Mutants.placeOf(TICK), "line 3 of the script");
  }

  @Test
  void aCopyThatKeepsAStepsPackageHidesTheStep() throws IOException {
    Design.OO.copy(Home.find()).addTo(room);
    Path npc = room.resolve("walkthrough/step1/Npc.java");
    Files.writeString(npc, Files.readString(npc).replace("Rules.NPC_HEALTH", "77"));

    assertThat(Run.withInput("spawn npc a at 0,0\nshow", "run", "-", "--design", room.toString())
            .out())
        .isEqualTo("npc a at 0,0 health 77\n");
  }

  @Test
  void aFileDeletedFromSuchACopyIsNotBorrowedFromTheStep() throws IOException {
    Design.OO.copy(Home.find()).addTo(room);
    Files.delete(room.resolve("walkthrough/step1/Npc.java"));

    Run.of("bugs", "--design", room.toString()).assertRefused().contains("does not compile", "Npc");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      public void tick() {      | public void tick() { oops | Model.java:\\d+:
      public final class Model  | final class Model         | needs one public class .* and has none
      public Model(Arena arena) | Model(Arena arena)        | a public constructor that takes an Arena
      """)
  void aFolderThatIsNoDesignIsAMistake(String right, String wrong, String message) {
    Run.of("bugs", "--design", Mutants.written(room, right, wrong))
        .assertRefused()
        .containsPattern(message);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      bugs --design nowhere    | nowhere: no such folder
      bugs --design README.md  | takes a folder
      bugs --design scripts    | has no .java files
      design new ../up         | cannot be the name
      design new x --from 6    | no step is called
      """)
  void soIsABadArgument(String commandLine, String message) {
    Run.of(commandLine.split(" ", -1)).assertRefused().contains(message);
  }

  @Test
  void aNewFolderNeverReplacesAnOldOne() {
    assertThatThrownBy(() -> NewFolder.make(room, Sources.NONE::addTo))
        .hasMessageContaining("already exists");
    assertThat(room).isEmptyDirectory();
  }
}

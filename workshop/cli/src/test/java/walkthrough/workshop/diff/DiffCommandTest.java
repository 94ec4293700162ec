package walkthrough.workshop.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import walkthrough.cli.Run;
import walkthrough.workshop.Home;
import walkthrough.workshop.diff.FileDiff.Status;

class DiffCommandTest {
  @Test
  void printsTheChangedFilesAndThenASummary() {
    Run run = Run.of("diff", "3", "4");

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "=== GameState.java (changed)",
            "-  void despawn(int entity) {",
            "+  boolean despawn(GenerationalIndex entity) {",
            "Files: ")
        .containsPattern("added +GenerationalIndex.java +\\+\\d+")
        .doesNotContain("import ", "package walkthrough", "tag::", "\u001B");
  }

  @Test
  void twoFilesThatOnlyDoTheSameJobAreNotPaired() {
    assertThat(
            Run.of("diff", "soa", "4", "column", "GenerationalIndexArray.java").out())
        .containsSubsequence(
            "=== Column.java (removed)", "=== GenerationalIndexArray.java (added)");
  }

  @Test
  void stepFiveIsSmallEnoughToRead() {
    Refactor refactor = Refactor.between(Home.find(), "4", "5");

    assertThat(Stream.of(Status.values())
            .flatMap(status -> refactor.files(status).stream())
            .mapToInt(FileDiff::added)
            .sum())
        .isLessThanOrEqualTo(750);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sparse", "archetype", "scheduler"})
  void aVariantOfStepFiveChangesNoSystemAndLosesNoFile(String variant) {
    assertThat(Run.of("diff", "5", variant, "--summary").out())
        .containsPattern("unchanged +PhysicsSystem.java")
        .doesNotContainPattern("(?m)^changed +\\w+System.java")
        .contains(" 0 removed, ");
  }

  @Test
  void theEngineIsComparedWithItsLibrary() {
    assertThat(Run.of("diff", "5", "engine", "--summary").out())
        .containsPattern("changed +ecs/Query.java");
  }

  @Test
  void theSummaryHasNoCode() {
    assertThat(Run.of("diff", "aos", "3", "--summary").out())
        .containsPattern("removed +Entity.java")
        .containsPattern("unchanged +Systems.java")
        .doesNotContain("@@");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
          diff 3 6          | no step is called '6'; use 1, 2, 3, 4, 5, aos
          diff 3 4 GameSate | neither step has a file called 'GameSate'; did you mean 'GameState'?
          diff 3            | Missing required parameter: 'TO'
          """)
  void aMistakeIsExplained(String commandLine, String message) {
    Run.of(commandLine.split(" ", -1)).assertRefused().startsWith(message);
  }
}

package walkthrough.workshop.climb;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import walkthrough.cli.Run;
import walkthrough.workshop.Home;
import walkthrough.workshop.ScratchProject;
import walkthrough.workshop.exercise.Tutor;
import walkthrough.workshop.source.Folders;
import walkthrough.workshop.source.Sources;

/**
 * Opens folders that the first release wrote. Their climber passed all nine stages, with maps where
 * our checkpoints have lists.
 */
class FirstEditionTest {
  private final ScratchProject project;
  private final Guide guide;

  FirstEditionTest(@TempDir Path scratch) {
    project = new ScratchProject(scratch, Stage.ORIGINALS, "workshop/exercises");
    guide = new Guide(project.terminal, project.root);
    Path stored = Home.find().resolve("workshop/cli/src/test/resources/climb/first-edition.zip");
    Sources.unzip(stored).orElseThrow().addTo(project.root);
  }

  @Test
  void everyPassedStageIsKeptAndTheirEcsCarriesTodaysGame() {
    Sources theirs = Sources.directlyIn(guide.folder.own());
    guide.whereNext();
    assertThat(guide.next()).isTrue();
    guide.list();
    assertThat(project.takePrinted())
        .contains("climb next", "Stage game")
        .contains(
            "slots, columns, free-list, generations, stores, registration, queries, commands, registries");
    assertThat(Sources.directlyIn(guide.folder.own()).files()).containsAllEntriesOf(theirs.files());
    assertThat(guide.folder.own().resolve("notes.txt")).hasContent("my notes");

    Sources apples = guide.current().written();
    apples.files().forEach((name, text) -> Folders.write(guide.folder.own().resolve(name), text));
    assertThat(guide.check()).as(project.printed()).isTrue();
    assertThat(Run.of(
                "run",
                Home.find().resolve("scripts/skirmish.arena").toString(),
                "--draw",
                "--design",
                guide.folder.root().toString())
            .out())
        .containsPattern("\\R +0v1 .*player ann");
  }

  @ParameterizedTest
  @CsvSource({"free-list-1, generations"})
  void aStageIsFinishedAsItWasBegunAndLeadsToOneOfTodays(String saved, String next) {
    guide.restore(saved);
    assertThat(guide.next()).as(project.printed()).isTrue();
    assertThat(guide.folder.stage().name()).isEqualTo(next);
    assertThat(guide.folder.supplied().resolve(FormerStage.TELLTALE)).doesNotExist();
  }

  @Tag("thorough")
  @ParameterizedTest
  @CsvSource({"slots-1, components", "columns-1, columns", "registration-1, queries"})
  void soAreTheOthers(String saved, String next) {
    aStageIsFinishedAsItWasBegunAndLeadsToOneOfTodays(saved, next);
  }

  @Test
  void theExercisesKeepTheirProgressAndStillPass() {
    Tutor tutor = new Tutor(project.terminal, project.root);
    tutor.list();
    assertThat(project.takePrinted()).contains("4 of 15 done").containsPattern("stale .* started");
    assertThat(tutor.check(tutor.named("plugin"))).as(project.printed()).isTrue();
  }
}

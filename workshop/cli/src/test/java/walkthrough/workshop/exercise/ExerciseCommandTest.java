package walkthrough.workshop.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import walkthrough.cli.Run;
import walkthrough.workshop.Home;
import walkthrough.workshop.source.Folders;

/** Runs only what reads the originals, so the reader's own my-exercises is never touched. */
class ExerciseCommandTest {
  @Test
  void everyStarterFailsAsIntendedAndEverySolutionPasses() {
    Run run = Run.of("exercise", "verify");
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
    assertThat(run.out().lines().filter(line -> line.startsWith("ok")))
        .hasSizeGreaterThanOrEqualTo(14);
  }

  @Test
  void everyStarterHasALesson() {
    Path starters = Home.find().resolve(Exercise.ORIGINALS).resolve("starters");
    assertThat(Folders.find(starters, 1, "[^.]+"))
        .map(folder -> folder.getFileName().toString())
        .containsExactlyInAnyOrderElementsOf(
            Exercise.all(Home.find()).stream().map(Exercise::name).toList());
  }

  @Test
  void hintsComeOneAtATime() {
    assertThat(Run.of("exercise", "hint", "zombie").out())
        .contains("hint 1 of 3", "hint zombie 2")
        .doesNotContain("`gone`");
    assertThat(Run.of("exercise", "hint", "Zombie", "3").out())
        .contains("`gone`", "solution zombie");
  }

  @Test
  void aSolutionIsADiffAndAReason() {
    assertThat(Run.of("exercise", "solution", "zombie").out())
        .contains("World.java", "+    player.leave();", "The collector")
        .doesNotContain("The original.");
  }

  @Test
  void mistakesExitTwoAndSayWhatWasMeant() {
    Run.of("exercise", "check", "zombei").assertRefused().contains("did you mean 'zombie'?");
    assertThat(Run.of("exercise", "hint", "zombie", "4"))
        .isEqualTo(new Run(2, "", "zombie has hints 1 to 3, not 4\n"));
  }
}

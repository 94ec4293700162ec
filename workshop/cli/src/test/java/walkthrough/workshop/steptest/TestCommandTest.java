package walkthrough.workshop.steptest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import walkthrough.properties.Seeded;
import walkthrough.workshop.Design;
import walkthrough.workshop.Home;
import walkthrough.workshop.ScratchProject;
import walkthrough.workshop.UserError;
import walkthrough.workshop.run.Report;
import walkthrough.workshop.run.Report.Result;
import walkthrough.workshop.run.SecondJvm;
import walkthrough.workshop.source.Folders;

/** Works on a copy of step 2, without the slow tests that Maven has just run on the original. */
class TestCommandTest {
  private static final String STATE =
      "step2-entity-enum/src/main/java/walkthrough/step2/GameState.java";

  private final ScratchProject project;

  TestCommandTest(@TempDir Path scratch) {
    project = new ScratchProject(scratch, Design.ENUM.module());
    Folders.find(project.root, Integer.MAX_VALUE, "(Agreement|Ladder|NewKind)Test.java")
        .forEach(file -> file.toFile().delete());
  }

  @Test
  void printsWhatAStepFixesWhatItGetsWrongAndItsExamples() {
    assertThat(test()).as(project::printed).isTrue();
    assertThat(project.printed())
        .containsSubsequence(
            "What this step fixes",
            "pass  zombie: ",
            "What it still gets wrong",
            "bug   recycled-target: ",
            "[SPAWN_",
            "a freed slot reads as empty",
            "tests pass.");
  }

  @Test
  void anEditThatBringsABugBackFailsWithTheShrunkCase() {
    project.edit(STATE, "slots.set(slot, null);", "");

    assertThat(test()).isFalse();
    assertThat(project.printed())
        .containsSubsequence(
            "FAIL  zombie: ", "Shrunk to [SPAWN_PLAYER, DESPAWN_OLDEST]", "PropertiesTest.java:");
  }

  @Test
  void aCureIsCongratulatedThoughAnExampleOfTheBugFailsToo() {
    project.edit(STATE, "slots.indexOf(null)", "-1");
    Folders.write(
        project.root.resolve(STATE).resolveSibling("AnExampleTest.java"),
        "package walkthrough.step2; class AnExampleTest { @net.jqwik.api.Example boolean stillThere() { return false; } }");

    assertThat(test()).isFalse();
    assertThat(project.printed())
        .containsSubsequence("FAIL  AnExampleTest", "The bug is gone. Well done");
  }

  @Test
  void aCompileErrorShowsItsLine() {
    project.edit(STATE, "slots.set(slot, null);", "slots.sett(slot, null);");

    assertThat(test()).isFalse();
    assertThat(project.printed())
        .containsSubsequence(STATE + ":", "cannot find symbol", "slots.sett(slot, null);");
  }

  @Test
  void eachBugTableNamesItsDesign() {
    List<Result> rows = Stream.of("step1", "step1.ids", "step3.aos", "step3.soa", "mine")
        .map(name ->
            new Result("walkthrough." + name + ".LadderTest", "", name, "", null, false, ""))
        .toList();

    new Summary(new Report(List.of(), rows, null), project.terminal).print();

    assertThat(project.printed())
        .contains(
            "In the bug table: 1 oo (object references)\n  pass  step1\n\n",
            "In the bug table: ids (ids in a map)\n  pass  step1.ids\n\n",
            "In the bug table: aos (components in a struct)\n  pass  step3.aos\n\n",
            "In the bug table: 3 soa (rows of columns)\n  pass  step3.soa\n\n",
            "In the bug table: walkthrough.mine.LadderTest\n  pass  mine\n\n");
  }

  // Maven gives tests more libraries than the kit has.
  @ParameterizedTest
  @ValueSource(strings = {"1", "2", "aos", "3", "4", "5"})
  void aStepsTestsImportOnlyWhatTheJarHolds(String step) {
    assertThat(new Suite(Design.of(step), Home.find())
            .files(project.terminal).files().values().stream().flatMap(String::lines))
        .filteredOn(line -> line.startsWith("import "))
        .allMatch(
            line -> line.matches(
                "import (static )?(javax?|walkthrough|net.jqwik|org.(junit|assertj|jspecify)|com.fasterxml)\\..*"));
  }

  @Test
  void anUnknownStepIsRefused() {
    assertThatThrownBy(() -> new Suite(Design.SPARSE, project.root))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("use 1, 2, 3, 4, 5 or aos");
  }

  private boolean test() {
    Suite suite = new Suite(Design.ENUM, project.root);
    try (SecondJvm jvm = suite.jvm(Seeded.DEFAULT)) {
      return suite.test(jvm, Seeded.DEFAULT, project.terminal);
    }
  }
}

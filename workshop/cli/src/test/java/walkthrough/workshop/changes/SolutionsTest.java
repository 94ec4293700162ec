package walkthrough.workshop.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import walkthrough.workshop.Design;
import walkthrough.workshop.Home;
import walkthrough.workshop.design.CompiledDesign;
import walkthrough.workshop.play.Transcript;
import walkthrough.workshop.run.Failure;
import walkthrough.workshop.run.SecondJvm;
import walkthrough.workshop.source.FileChange;
import walkthrough.workshop.source.Sources;

class SolutionsTest {
  private static final Path ROOT = Home.find();
  private static final Season SEASON = new Season(ROOT);
  private static final int GAMES = Integer.getInteger("games", 50);

  @AutoClose
  private static final SecondJvm JVM = SecondJvm.forTests(ROOT);

  static List<ChangeRequest> requests() {
    return Stream.concat(new Requests(ROOT).supplied().stream(), SEASON.weeks().stream())
        .toList();
  }

  /** If you edited a step and this fails, its message says what to do. */
  @ParameterizedTest
  @MethodSource("requests")
  void everyPatchPassesItsScriptsAndAgreesWithTheModelOnRandomGames(ChangeRequest request) {
    boolean week = SEASON.weeks().contains(request);
    assertThat(request.solvedIn()).containsAll(week ? Season.DESIGNS : Design.STEPS);
    assertThat(request.isModelled()).isTrue();
    request.solvedIn().forEach(design -> Solution.of(request, design).verify(JVM, GAMES));
  }

  /** The last week is judged on the scripts and the words of all eight. */
  @Tag("thorough")
  @Test
  void theRepeatedSeasonsEndInGamesThatPassToo() {
    for (Design design : Season.DESIGNS) {
      for (int run = 2; run <= Season.RUNS; run++) {
        List<Solution> weeks = SEASON.run(design, run);
        weeks.get(weeks.size() - 1).verify(JVM, GAMES);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("requests")
  void withoutItsPatchEachOfARequestsScriptsFails(ChangeRequest request) {
    CompiledDesign game = Solution.compile("unpatched", null, request.start(Design.COMPOSED));
    for (Path script : request.scripts()) {
      assertThat(passes(game, request, script)).as("%s, with no patch", script).isFalse();
    }
  }

  /** Each wrong answer is one edit of a patch's solution, and passes every script. */
  @Tag("thorough")
  @ParameterizedTest
  @CsvFileSource(resources = "/changes/wrong-answers.tsv", delimiter = '\t', quoteCharacter = '`')
  void aRandomGameFindsWhatTheScriptsMiss(
      String name, String step, String file, String right, String wrong) {
    ChangeRequest request = new Requests(ROOT).find(name, ROOT);
    Solution solution = Solution.of(request, Design.of(step));
    Sources edited = solution
        .after()
        .only(path -> path.endsWith("/" + file + ".java"))
        .replacing(Pattern.quote(right), wrong);
    CompiledDesign game =
        Solution.compile("wrong", solution.design(), solution.after().plus(edited));
    CompiledDesign original = Solution.compile("before", solution.design(), solution.original());

    assertThat(new Acceptance(request, JVM, original, Acceptance.GAMES).run(game))
        .filteredOn(outcome -> !outcome.passed())
        .singleElement()
        .satisfies(outcome -> assertThat(outcome.name()).startsWith("random games"))
        .satisfies(outcome -> assertThat(outcome.fault()).as("shrunk").hasSizeLessThan(25));
  }

  @Test
  void theLabelsOfCopingLinesFitThePatches() {
    for (ChangeRequest week : SEASON.weeks()) {
      for (Design design : Season.DESIGNS) {
        List<FileChange> changes = Solution.of(week, design).changes();
        SEASON
            .coping(week, design)
            .forEach((type, lines) -> assertThat(changes)
                .as("%s, %s, %s", week.id(), design, type)
                .anyMatch(
                    it -> it.path().endsWith("/" + type + ".java") && it.linesChanged() >= lines));
      }
    }
  }

  private static boolean passes(CompiledDesign game, ChangeRequest request, Path script) {
    try {
      return Transcript.of(JVM, game, request.script(script))
          .lines()
          .equals(request.transcript(script));
    } catch (Failure unknownKind) {
      return false;
    }
  }
}

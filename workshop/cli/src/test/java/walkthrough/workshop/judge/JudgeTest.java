package walkthrough.workshop.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import walkthrough.properties.Bug;
import walkthrough.properties.Model;
import walkthrough.properties.Seeded;
import walkthrough.script.Script;
import walkthrough.workshop.Design;
import walkthrough.workshop.Home;
import walkthrough.workshop.compile.Compilation;
import walkthrough.workshop.compile.Javac;
import walkthrough.workshop.design.CompiledDesign;
import walkthrough.workshop.design.OwnDesigns;
import walkthrough.workshop.play.ScriptFile;
import walkthrough.workshop.play.Transcript;
import walkthrough.workshop.run.Failure;
import walkthrough.workshop.run.SecondJvm;

@Tag("thorough")
class JudgeTest {
  @AutoClose
  private static final SecondJvm JVM =
      SecondJvm.forTests(Path.of(""), "-Dwalkthrough.secondsPerCase=2");

  private static final Judge JUDGE = new Judge(JVM, Seeded.DEFAULT);

  private static final String DESPAWN = "beings.remove(name);";

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      SPAWN     | Rules.MONSTER_HEALTH          | 11
      DESPAWN   | beings.remove(name);          | ;
      HURT      | being.health -= amount        | being.health--
      MARK      | being.marked = true           | being.marked ^= true
      TARGETING | <= Rules.SIGHT                | < Rules.SIGHT
      TARGETING | if (find(monster.target).isEmpty()) | if (true)
      STEER     | being.velocity = velocity     | {}
      CHASING   | > Rules.REACH                 | > 0
      PACING    | npc.velocity.reverseX()       | npc.velocity
      DAMAGE    | target.health -= Rules.BITE   | target.health--
      HUNGER    | player.health--;              | ;
      DEATH     | being.health <= 0             | being.health < 0
      """)
  void aSlipInAPlainRuleIsNamedWithAShortScriptThatShowsIt(Rule rule, String right, String wrong) {
    CompiledDesign design = Mutants.compiled(right, wrong);
    Failure failure = failureOf(design);
    Script script = Script.parse(failure.asScript("mutant"));

    assertThat(failure.message()).contains(rule.text());
    assertThat(script.lines()).hasSizeLessThan(9);
    assertThat(played(design, script)).isNotEqualTo(script.transcript(Model::new));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      threw java.lang.ArithmeticException | int n = 1 / (name.length() - 3);
      threw java.lang.AssertionError      | throw new AssertionError();
      threw java.lang.StackOverflowError  | despawn(name);
      endless loop                        | while (true) {}
      endless loop                        | for (;;) try { label(name); } catch (Throwable caught) {}
      called System.exit                      | System.exit(3);
      a wait that never ends              | java.util.concurrent.locks.LockSupport.park();
      ran out of memory                   | System.out.print(new long[1 << 30]);
      """)
  void aCrashIsLocatedAndShownOnAShortScript(String report, String code) {
    String failure = failureOf(Mutants.compiled(DESPAWN, code)).asScript("mutant");

    assertThat(failure).contains(report, Mutants.placeOf(DESPAWN));
    assertThat(Script.parse(failure).lines()).hasSizeBetween(2, 4);
  }

  @Test
  void aNullOrAWorldInAStaticFieldIsCalledThat() {
    assertThat(
            failureOf(Mutants.compiled("return spawn.name();", "return null;")).message())
        .isEqualTo("returned null from spawn");
    assertThat(failureOf(Mutants.compiled("final Map<String, Being>", "static Map<String, Being>"))
            .message())
        .contains("static field");
  }

  @Test
  void aCrashThatNeedsAStaleHandleIsNoVerdictEither() {
    CompiledDesign design = Mutants.compiled(DESPAWN, "beings.remove(name).health = 0;");
    String failure = failureOf(design).asScript("mutant");

    assertThat(failure).contains("NullPointerException", Mutants.placeOf(DESPAWN));
    assertThat(Script.parse(failure).lines()).hasSize(3);
  }

  @Test
  void aStaleHandleThatTheLadderMissesDoesNotEarnAColumnOfOk() {
    String steer = "find(name).filter(being -> being.is(\"player\"))";
    CompiledDesign design = Mutants.compiled(
        steer,
        "find(name).or(() -> all(\"player\").stream().filter(late -> late.food > beings.values()"
            + ".stream().mapToInt(each -> each.is(\"player\") ? each.food : 30).min().orElse(30)).findAny())");

    assertThat(failureOf(design).message()).contains(Rule.STALE.text());
  }

  @ParameterizedTest
  @EnumSource(names = {"OO", "IDS", "SOA", "GENERATIONAL"})
  void aCopyOfAStepKeepsThePlainRulesWhateverItsBugs(Design step) {
    assertThatCode(() -> JUDGE.checkRules(copy(step))).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @EnumSource(names = {"AOS", "ANYMAP", "ENGINE", "COMPOSED", "SPARSE", "ARCHETYPE", "SCHEDULER"})
  void aCopyOfALaterDesignIsWholeInAPackageOfItsOwn(Design step) {
    CompiledDesign copy = copy(step);
    Script script = Script.parse("spawn player ann at 0,0\nspawn monster grue at 2,0\ntick\nshow");

    assertThat(played(copy, script)).isEqualTo(script.transcript(Model::new));
  }

  @Test
  void aCopyOfStep5HasEvenTheFilesThatItsGameDoesNotUse() {
    assertThat(OwnDesigns.template(Home.find(), Design.ANYMAP).files())
        .containsKeys("mine/Loader.java", "mine/HydraPlugin.java");
  }

  @Test
  void shiftingHandlesHideTheOtherRungs() {
    Column column = JUDGE.column(copy(Design.LIST));

    assertThat(Arrays.stream(Bug.values()).map(column::cell))
        .containsExactly("bug", "", "", "", "", "");
  }

  @Test
  void theSkeletonCompilesAndIsFirstToldHowToSpawn() {
    assertThat(failureOf(copy(null)).message()).contains(Rule.SPAWN.text());
  }

  private static CompiledDesign copy(Design from) {
    Compilation compiled = Javac.compile(OwnDesigns.template(Home.find(), from));
    assertThat(compiled.classes().keySet()).allMatch(name -> name.startsWith("mine."));
    return CompiledDesign.of("copy", compiled);
  }

  private static List<String> played(CompiledDesign design, Script script) {
    return Transcript.of(JVM, design, new ScriptFile("-", script.toString(), List.of()))
        .lines();
  }

  private static Failure failureOf(CompiledDesign design) {
    return assertThrows(Failure.class, () -> JUDGE.column(design));
  }
}

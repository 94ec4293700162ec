package walkthrough.workshop.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import walkthrough.workshop.source.Sources;

class SecondJvmTest {
  @AutoClose
  private static final SecondJvm JVM =
      SecondJvm.forTests(Path.of(""), "-Dwalkthrough.secondsPerProperty=1");

  @Test
  void aFailureThatATestWrapsIsPlacedWhereItBegan() {
    Report report = JVM.test(new Sources(Map.of(
        "Mine.java",
        "class Mine { static void check() { throw new AssertionError(\"too few\"); } }",
        "JudgeTest.java",
        """
        class JudgeTest {
          @net.jqwik.api.Example void judges() {
            try { Mine.check(); }
            catch (AssertionError e) { throw new AssertionError("unfair: " + e.getMessage(), e); }
          }
        }
        """)));

    Failure problem = report.firstFailure().orElseThrow();
    assertThat(problem.message()).isEqualTo("unfair: too few");
    assertThat(problem.places()).containsExactly("Mine.java:1", "JudgeTest.java:3");
  }

  @Test
  void aPropertyWithTooMuchToDoIsNotCalledAnEndlessLoop() {
    Report report = JVM.test(new Sources(Map.of("SlowTest.java", """
        import net.jqwik.api.*;
        class SlowTest {
          @Property void dawdles(@ForAll long any) throws Exception { Thread.sleep(100); }
        }
        """)));

    assertThat(report.firstFailure().orElseThrow().message())
        .contains("too much to try")
        .doesNotContain("endless");
  }
}

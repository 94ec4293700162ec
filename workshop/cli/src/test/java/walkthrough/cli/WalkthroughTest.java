package walkthrough.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import walkthrough.workshop.Home;
import walkthrough.workshop.Terminal;

class WalkthroughTest {
  private final StringWriter err = new StringWriter();

  @Test
  void withNoArgumentsItSaysWhatToTypeNext() {
    assertThat(Run.of().out()).containsPattern("Next: +./walkthrough climb");
  }

  @Test
  void theHelpListsTheMaintainersCommandsApart() {
    assertThat(Run.of("--help").out())
        .containsSubsequence("  climb ", "  run ", "  play ", "maintainers:", "  kit ", "  bench ");
    assertThat(Run.of("--version").out()).startsWith("walkthrough ").contains("Java");
  }

  @Test
  void aMistypedCommandGetsASuggestion() {
    Run.of("compar").assertRefused().contains("walkthrough compare");
  }

  @Test
  void outputThatCannotBeWrittenIsAFailure() {
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();

    assertThat(execute(InputStream.nullInputStream(), closed, "run", "scripts/zombie.arena"))
        .isEqualTo(1);
    assertThat(err.toString()).contains("cut short");
  }

  @Test
  void aScriptStopsOnceItsReaderHasGone() {
    List<String> offered = new ArrayList<>();
    PrintWriter closed = new PrintWriter(new StringWriter()) {
      @Override
      public void println(String line) {
        offered.add(line);
        setError();
      }
    };
    byte[] script = "marks\n".repeat(100).getBytes(StandardCharsets.UTF_8);

    assertThat(execute(new ByteArrayInputStream(script), closed, "run", "-")).isEqualTo(1);
    assertThat(offered).containsExactly("marks: 0");
  }

  @Test
  void runningOutOfMemorySaysWhatToDo() {
    InputStream huge = new InputStream() {
      @Override
      public int read() {
        throw new OutOfMemoryError();
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        return read();
      }
    };

    assertThat(execute(huge, new PrintWriter(new StringWriter()), "run", "-")).isEqualTo(1);
    assertThat(err.toString()).contains("-Xmx").hasLineCount(1);
  }

  @Test
  void aSaveWithNowhereToGoIsRefusedBeforeTheScriptRuns() {
    assertThat(Run.of("run", "scripts/zombie.arena", "--save", "nowhere/game.json"))
        .isEqualTo(new Run(2, "", "nowhere/game.json: not saved: its folder does not exist\n"));
  }

  private int execute(InputStream in, PrintWriter out, String... arguments) {
    return Walkthrough.execute(
        new Terminal(in, out, new PrintWriter(err), Home.find(), false), arguments);
  }
}

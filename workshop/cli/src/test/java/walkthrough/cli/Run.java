package walkthrough.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import org.assertj.core.api.AbstractStringAssert;
import walkthrough.workshop.Home;
import walkthrough.workshop.Terminal;

/** One run of the command line, in this process, from the root of the checkout. */
public record Run(int exit, String out, String err) {
  public static Run of(String... arguments) {
    return withInput(new byte[0], arguments);
  }

  public static Run withInput(String input, String... arguments) {
    return withInput(input.getBytes(StandardCharsets.UTF_8), arguments);
  }

  public static Run withInput(byte[] input, String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal = new Terminal(
        new ByteArrayInputStream(input),
        new PrintWriter(out),
        new PrintWriter(err),
        Home.find(),
        false);
    int exit = Walkthrough.execute(terminal, arguments);
    return new Run(
        exit, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
  }

  /** Asserts that it was refused before it printed anything, and goes on to its message. */
  public AbstractStringAssert<?> assertRefused() {
    assertThat(exit).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    return assertThat(err);
  }
}

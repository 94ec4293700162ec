package walkthrough.properties;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import walkthrough.game.Arena;
import walkthrough.game.Game;
import walkthrough.script.Script;

/**
 * A shrunk script on which a design breaks a property.
 *
 * @param expected the right transcript
 * @param actual what the design printed
 */
public record Counterexample(Script script, List<String> expected, List<String> actual) {
  public Counterexample {
    expected = List.copyOf(expected);
    actual = List.copyOf(actual);
  }

  /** Whether the property failed other than by its own check, which is some other fault. */
  static boolean crashed(PropertyExecutionResult result) {
    return result.status() != PropertyExecutionResult.Status.SUCCESSFUL && !falsified(result);
  }

  private static boolean falsified(PropertyExecutionResult result) {
    return result.throwable().filter(AssertionError.class::isInstance).isPresent()
        && result.originalSample().isPresent();
  }

  static Optional<Counterexample> from(
      PropertyExecutionResult result, Function<Arena, ? extends Game<?>> design) {
    if (!falsified(result)) {
      return Optional.empty();
    }
    Script script = (Script) result.falsifiedParameters().orElseThrow().get(0);
    return Optional.of(
        new Counterexample(script, script.transcript(Model::new), script.transcript(design)));
  }

  /** The script, then both transcripts as comments, so that the whole text can be run. */
  @Override
  public String toString() {
    return script + comment("expected", expected) + comment("happened", actual);
  }

  private static String comment(String label, List<String> transcript) {
    List<String> lines = transcript.isEmpty() ? List.of("(nothing)") : transcript;
    return lines.stream()
        .map(line -> "# " + label + ": " + line + "\n")
        .collect(Collectors.joining());
  }
}

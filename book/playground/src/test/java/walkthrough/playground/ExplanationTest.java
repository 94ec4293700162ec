package walkthrough.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import walkthrough.script.Script;
import walkthrough.workshop.Design;

class ExplanationTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      LIST         | shifted-index   | 6: The handle 1 was kept for bob but now reaches cat, so look describes cat instead of bob.
      OO           | zombie          | 5: Although ann has left the world, the handle that grue holds still reaches ann, so grue keeps that target.
      ENUM         | recycled-target | 6: The newcomer root is given the handle 0, which ann had before, so grue targets root instead of nobody.
      SOA          | recycled-handle | 5: The handle 0 was kept for ann, who has left, but now reaches bob, so bob has health 6 instead of 10.
      SOA          | inherited-data  | 5: The newcomer bob is given the handle 0, which ann had before, so bob wears a mark meant for another.
      GENERATIONAL | orphaned-data   | 5: The mod still holds a mark that belongs to nobody in the world, so it prints 'marks: 1' instead of 'marks: 0'.
      """)
  void eachBugsExample(Design design, String bug, String explanation) throws IOException {
    assertThat(fault(design, Files.readString(Path.of("../../scripts", bug + ".arena"))))
        .isEqualTo(explanation);
  }

  @Test
  void aLookAtAZombie() {
    assertThat(fault(Design.OO, "spawn npc ann at 0,0", "despawn ann", "look ann"))
        .isEqualTo(
            "3: The handle @ann still reaches ann, who has left the world, so look describes ann instead of saying 'gone'.");
  }

  @Test
  void aLookPastTheEndOfTheList() {
    assertThat(fault(
            Design.LIST, "spawn npc ann at 0,0", "spawn npc bob at 0,0", "despawn ann", "look bob"))
        .isEqualTo(
            "4: The handle 1 was kept for bob but now reaches nobody, so look says that bob is gone.");
  }

  @Test
  void aDespawnThatRemovesNobody() {
    assertThat(fault(
            Design.LIST,
            "spawn npc ann at 0,0",
            "spawn npc bob at 0,0",
            "despawn ann",
            "despawn bob"))
        .isEqualTo(
            "4: The handle 1 was kept for bob but now reaches nobody, so bob is still in the world.");
  }

  @Test
  void aDespawnThatRemovesANewcomer() {
    assertThat(fault(
            Design.ENUM,
            "spawn npc ann at 0,0",
            "despawn ann",
            "spawn npc bob at 0,0",
            "despawn ann"))
        .isEqualTo(
            "4: The handle 0 was kept for ann, who has left, but now reaches bob, so bob has vanished from the world.");
  }

  @Test
  void aMarkThatStaysWhileTheListShifts() {
    assertThat(fault(
            Design.LIST, "spawn npc ann at 0,0", "spawn npc bob at 0,0", "mark ann", "despawn ann"))
        .isEqualTo(
            "4: The handle 0 was kept for ann, who has left, but now reaches bob, and bob wears a mark meant for another.");
  }

  @Test
  void aSteerThatShowsOnlyAtTheNextTick() {
    assertThat(fault(
            Design.SOA,
            "spawn player ann at 0,0",
            "despawn ann",
            "spawn player bob at 0,0",
            "steer ann 1,0",
            "tick"))
        .isEqualTo(
            "5: The steer on line 4 was meant for ann but reached bob, and now bob is at 1,0 instead of 0,0.");
  }

  /** The line at which the design goes wrong, and the explanation. */
  private static String fault(Design design, String... lines) {
    Recording recording = Recording.of(Script.parse(String.join("\n", lines)), design);
    Recording.Fault fault = recording.fault().orElseThrow();
    return recording.frames().get(fault.frame()).line() + ": " + fault.explanation();
  }
}

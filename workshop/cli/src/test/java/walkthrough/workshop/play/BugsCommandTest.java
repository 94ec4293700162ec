package walkthrough.workshop.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import walkthrough.cli.Run;
import walkthrough.properties.Seeded;
import walkthrough.workshop.Home;

class BugsCommandTest {
  @Test
  @Tag("thorough")
  void theLiveLadderIsTheOneInTheReadme() throws IOException {
    String ladder = Run.of("bugs", "--seed", String.valueOf(Seeded.seed())).out();

    assertThat(ladder).hasLineCount(7);
    assertThat(Files.readString(Home.find().resolve("README.md"))).contains(ladder);
  }

  @Test
  void jsonHasBugOrOkForEachDesignOnTheRung() throws IOException {
    ObjectMapper json = new ObjectMapper();

    assertThat(json.readTree(Run.of("bugs", "orphaned-data", "--json").out()))
        .isEqualTo(json.readTree("""
        {"orphaned-data": {"1": "bug", "ids": "bug", "2": "bug", "3": "bug", "4": "bug", "5": "ok"}}
        """));
  }

  @Test
  void aShrunkScriptCanBePipedIntoCompare() {
    String script = Run.of("bugs", "zombie", "--step", "1").out();

    assertThat(Run.withInput(script, "compare", "-").out())
        .contains("1 oo      first departs", "ids       right throughout");
  }

  @Test
  void aDesignWithoutTheBugPrintsOnlyComments() {
    assertThat(Run.of("bugs", "zombie", "--step", "2").out().lines())
        .isNotEmpty()
        .allMatch(line -> line.startsWith("#"));
  }

  @Test
  void anUnknownBugGetsASuggestion() {
    Run.of("bugs", "zombi").assertRefused().contains("did you mean 'zombie'?");
  }
}

package walkthrough.book.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import walkthrough.workshop.Home;
import walkthrough.workshop.climb.Stage;
import walkthrough.workshop.source.Folders;
import walkthrough.workshop.source.Sources;

class ClimbPagesTest {
  private static final Pattern FILE = Pattern.compile(
      "(?ms)^\\.Our (\\w+\\.java)\n[^\n]*\n====\n\\[source,java]\n----\n(.*?)^----$");

  /** The checkpoints pass, as {@code climb verify} proves, so a reader who copies will pass. */
  @Test
  void aChaptersListingsTakeAReaderFromTheStartOfItsStageToTheCheckpoint() {
    List<Stage> stages = Stage.all(Home.find());
    for (Stage stage : stages) {
      String chapter = stage.lesson().chapter() + ".adoc";
      assertThat(Folders.text(Home.find().resolve("book/src/docs/" + chapter)))
          .contains("[#stage-" + stage.name() + "]")
          .contains("include::{generated}/exercises/" + chapter + "[]");
      Map<String, String> printed = FILE.matcher(ClimbPages.section(stage, stages))
          .results()
          .collect(Collectors.toMap(file -> file.group(1), file -> file.group(2)));
      assertThat(stage.start().plus(new Sources(printed))).isEqualTo(stage.checkpoint());
    }
  }
}

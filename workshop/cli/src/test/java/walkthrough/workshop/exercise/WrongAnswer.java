package walkthrough.workshop.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import walkthrough.workshop.Home;
import walkthrough.workshop.run.Report;
import walkthrough.workshop.source.Folders;
import walkthrough.workshop.source.Sources;

/** One edit that makes a right answer plausibly wrong, and what a test must then say. */
public record WrongAnswer(String name, String type, String right, String wrong, String message) {
  /** Those in one folder of the test resources. */
  public static List<WrongAnswer> in(String folder) {
    return Folders.lines(
            Home.find().resolve("workshop/cli/src/test/resources/" + folder + "/wrong-answers.tsv"))
        .stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split("\t", -1))
        .map(cells -> new WrongAnswer(cells[0], cells[1], cells[2], cells[3], cells[4]))
        .toList();
  }

  public Sources spoil(Sources answer) {
    String text = answer.files().get(type + ".java");
    assertThat(text).contains(right);
    return answer.plus(new Sources(Map.of(type + ".java", text.replace(right, wrong))));
  }

  public void assertRejectedBy(Report report) {
    assertThat(report.compileErrors()).as("%s", this).isEmpty();
    assertThat(report.tests())
        .as("%s", this)
        .filteredOn(test -> test.failure() != null)
        .extracting(test -> test.failure().message())
        .anyMatch(failure -> failure.contains(message));
  }
}

package walkthrough.workshop.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import walkthrough.cli.Run;
import walkthrough.workshop.Home;

class BenchCommandTest {
  private static final Path PUBLISHED = Home.find().resolve("workshop/bench/results.json");

  @TempDir
  Path folder;

  @Test
  void aFileThatCannotBeWrittenIsRefusedBeforeAnythingIsBuilt() {
    Run missing = Run.of("bench", "--json", folder.resolve("no/results.json").toString());
    Run directory = Run.of("bench", "--json", folder.toString());

    assertThat(List.of(missing.exit(), directory.exit())).containsOnly(2);
    assertThat(missing.err()).contains("does not exist").doesNotContain("Building");
    assertThat(directory.err()).contains("not a file").doesNotContain("Building");
  }

  @Test
  void aFolderThatHoldsNoJdkIsRefusedBeforeAnythingIsBuilt() {
    Run.of("bench", "--other-jdk", folder.toString())
        .assertRefused()
        .contains("no bin/java")
        .doesNotContain("Building");
  }

  @Test
  void theTableHasALineForEachRatioAndForEachResult() throws IOException {
    BenchResults results = BenchResults.read(PUBLISHED);

    List<String> lines = BenchTable.lines(results);

    assertThat(List.copyOf(results.ratios().keySet()))
        .startsWith("frame_2000", "frame_100000")
        .contains("update", "update_churned", "update_gaps", "update_sparse", "update_branching")
        .endsWith("lookup", "churn", "memory");
    for (String workload : results.ratios().keySet()) {
      assertThat(lines).anyMatch(line -> line.matches(workload + " +[0-9.,]+ .* [a-z_]+ [0-9].*"));
    }
    assertThat(lines)
        .filteredOn(line -> line.matches("(\\w+|JDK \\S+) +\\w+ +\\w+ +\\d+ .*"))
        .hasSize(results.results().size());
  }

  @Test
  void theBestPeerIsTheOneFromWhichTheFilesRatioCame() throws IOException {
    BenchResults results = BenchResults.read(PUBLISHED);

    assertThat(results.results())
        .filteredOn(result -> result.id().matches("libraries/.*/columns/.*"))
        .hasSameSizeAs(results.ratios().keySet())
        .allSatisfy(
            ours -> assertThat(results.bestPeer(ours).orElseThrow().median() / ours.median())
                .isCloseTo(results.ratios().get(ours.workload()), withinPercentage(1)));
  }

  @Test
  void anUnfinishedRunIsNotTakenForAResult() throws IOException {
    Path partial = folder.resolve("partial.json");
    Files.writeString(
        partial, Files.readString(PUBLISHED).replace("\"complete\": true", "\"complete\": false"));

    assertThatIOException()
        .isThrownBy(() -> BenchResults.read(partial))
        .withMessageContaining("not from a finished run");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0.299|0.30|0.29", "2.97|3.0|2.9", "9.99|10|9.9", "45678|46,000|45,000"})
  void figuresRoundToTheNearestAndRatiosDown(double value, String figure, String ratio) {
    assertThat(BenchResults.figure(value)).isEqualTo(figure);
    assertThat(BenchResults.ratio(value)).isEqualTo(ratio);
  }
}

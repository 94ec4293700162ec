package walkthrough.workshop.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import walkthrough.cli.Run;

/** The table that {@code query} prints is what a real database answers to the SQL below it. */
@StatisticsReport(onFailureOnly = true)
class EcsIsSqlTest {
  private Database h2;

  @BeforeProperty
  void open() throws SQLException {
    h2 = new Database();
  }

  @AfterProperty
  void close() throws SQLException {
    h2.close();
  }

  @Property(tries = 100)
  void bothGiveTheSameRows(@ForAll("worlds") RandomWorld world, @ForAll("queries") String query)
      throws IOException, SQLException {
    Run run = Run.withInput(world.json(), query.split(" "));
    assertThat(run.err()).isEmpty();
    String[] tableAndSql = run.out().split("\n\n", 2);

    h2.replaceWith(world);
    List<List<String>> expected = h2.rows(tableAndSql[1]);

    assertThat(rowsOf(tableAndSql[0])).isEqualTo(expected);
    requireMostToHaveRows(expected);
  }

  @Provide
  Arbitrary<RandomWorld> worlds() {
    return RandomWorld.any();
  }

  @Provide
  Arbitrary<String> queries() {
    List<String> components = List.copyOf(RandomWorld.SCHEMA.keySet());
    return Arbitraries.frequency(
            Tuple.of(11, ""),
            Tuple.of(2, "--with"),
            Tuple.of(5, "--optional"),
            Tuple.of(2, "--without"))
        .list()
        .ofSize(components.size())
        .map(options -> IntStream.range(0, options.size())
            .filter(i -> !options.get(i).isEmpty())
            .mapToObj(i -> " " + options.get(i) + " " + components.get(i))
            .collect(Collectors.joining("", "query -", "")));
  }

  // Two empty answers agree about very little.
  private static void requireMostToHaveRows(List<List<String>> rows) {
    Statistics.collect(!rows.isEmpty());
    Statistics.coverage(answers -> answers.check(true).percentage(share -> share > 50));
  }

  /** The cells between the heading and the count. */
  private static List<List<String>> rowsOf(String table) {
    List<String> lines = table.lines().toList();
    return lines.subList(1, lines.size() - 1).stream()
        .map(line -> List.of(line.split(" {2,}")))
        .toList();
  }
}

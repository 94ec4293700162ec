package walkthrough.book.changes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import walkthrough.workshop.Design;
import walkthrough.workshop.changes.ChangeRequest;
import walkthrough.workshop.changes.Season;
import walkthrough.workshop.changes.Solution;

/** Everything that the book says in figures about the season, computed from its patches. */
public final class SeasonTables {
  private SeasonTables() {}

  /**
   * Writes the figure and, under {@code season/}: {@code table}, {@code numbers}, and
   * {@code runN/WEEK-STEP-CLASS} for each file that a patch touches.
   */
  public static void generate(Path root, Path out) throws IOException {
    Path folder = Files.createDirectories(out.resolve(Season.NAME));
    Season season = new Season(root);
    Map<Design, List<Solution>> firstRuns = new LinkedHashMap<>();
    Map<Design, List<List<Integer>>> lines = new LinkedHashMap<>();
    for (Design design : Season.DESIGNS) {
      List<List<Solution>> runs = IntStream.rangeClosed(1, Season.RUNS)
          .mapToObj(run -> season.run(design, run))
          .toList();
      firstRuns.put(design, runs.get(0));
      lines.put(design, runs.stream().map(SeasonTables::linesByWeek).toList());
      for (int run = 1; run <= runs.size(); run++) {
        for (Solution solution : runs.get(run - 1)) {
          ChangeTables.writeExcerpts(
              Files.createDirectories(folder.resolve("run" + run)), solution);
        }
      }
    }

    List<String> numbers = new ArrayList<>();
    List<String> table = new ArrayList<>(List.of(
        "[%header%autowidth,cols=\"<,3*>\"]", "|===", "|Week |Id map |Composed objects |ECS"));
    for (ChangeRequest week : season.weeks()) {
      int index = week.history().size() - 1;
      table.add("|" + week.id().replace("-", ". ") + cells(lines, run -> run.get(index)));
    }
    table.addAll(List.of("|In all" + cells(lines, SeasonFigures::sum), "|==="));
    firstRuns.forEach((design, weeks) -> numbers.add(":season-" + design.id() + "-coping: "
        + weeks.stream().mapToInt(season::copingLines).sum()));
    ChangeTables.write(folder, "table", table);
    ChangeTables.write(folder, "numbers", numbers);
    SeasonFigures.totals(lines).write(out, "season-totals");
  }

  private static List<Integer> linesByWeek(List<Solution> run) {
    return run.stream().map(week -> week.cost().linesChanged()).toList();
  }

  private static String cells(
      Map<Design, List<List<Integer>>> lines, Function<List<Integer>, Integer> count) {
    return lines.values().stream()
        .map(runs -> runs.stream().map(count).map(String::valueOf).toList())
        .map(counts -> " |" + String.join(", ", counts))
        .collect(Collectors.joining());
  }
}

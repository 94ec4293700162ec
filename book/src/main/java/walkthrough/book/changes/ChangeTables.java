package walkthrough.book.changes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import walkthrough.workshop.Design;
import walkthrough.workshop.changes.ChangeRequest;
import walkthrough.workshop.changes.Cost;
import walkthrough.workshop.changes.Requests;
import walkthrough.workshop.changes.Solution;
import walkthrough.workshop.source.FileChange;

/**
 * Everything that the book says in figures about the change requests, computed from the patches.
 */
public final class ChangeTables {
  private ChangeTables() {}

  /**
   * Writes, under {@code changes/}: {@code table}, {@code summary}, {@code numbers}, each request's
   * {@code NAME-rules}, and {@code NAME-STEP-CLASS} for each file that a patch touches.
   */
  public static void generate(Path root, Path out) throws IOException {
    Path folder = Files.createDirectories(out.resolve("changes"));
    Map<ChangeRequest, Map<Design, Cost>> costs = new LinkedHashMap<>();
    for (ChangeRequest request : new Requests(root).supplied()) {
      write(folder, request.id() + "-rules", List.of("____", request.rules(), "____"));
      Map<Design, Cost> byStep = new EnumMap<>(Design.class);
      for (Design step : request.solvedIn()) {
        Solution solution = Solution.of(request, step);
        byStep.put(step, solution.cost());
        writeExcerpts(folder, solution);
      }
      costs.put(request, byStep);
    }
    List<Design> columns = costs.values().stream()
        .flatMap(row -> row.keySet().stream())
        .distinct()
        .sorted()
        .toList();
    write(folder, "table", table(costs));
    write(folder, "summary", summary(costs, columns));
    write(folder, "numbers", numbers(costs));
  }

  private static List<String> table(Map<ChangeRequest, Map<Design, Cost>> costs) {
    List<String> table = new ArrayList<>(List.of(
        "[%header%autowidth,cols=\"3,3,>2,>2,>2,>3\"]",
        "|===", "|Request |Step |Files edited |Files added |Lines changed |Public members added"));
    costs.forEach((request, steps) -> steps.forEach((step, cost) -> table.add(String.format(
        "|%s |%s |%s |%s |%s |%s",
        step == request.solvedIn().get(0) ? "`" + request.id() + "`" : "",
        step.title(),
        cost.filesEdited(),
        cost.filesAdded(),
        cost.linesChanged(),
        cost.publicMembersAdded()))));
    table.add("|===");
    return table;
  }

  private static List<String> summary(
      Map<ChangeRequest, Map<Design, Cost>> costs, List<Design> columns) {
    List<String> titles = columns.stream().map(Design::title).toList();
    List<String> table =
        new ArrayList<>(List.of("[%header]", "|===", "|Request |" + String.join(" |", titles)));
    costs.forEach((request, steps) -> {
      table.add("|`" + request.id() + "`");
      for (Design column : columns) {
        Cost cost = steps.get(column);
        table.add(
            cost == null
                ? "|"
                : "|" + cost.filesEdited() + " + " + cost.filesAdded() + " (" + cost.linesChanged()
                    + ")");
      }
    });
    table.add("|===");
    return table;
  }

  // Attributes such as {torch-1-lines}, so that the prose cannot drift from the table.
  private static List<String> numbers(Map<ChangeRequest, Map<Design, Cost>> costs) {
    List<String> attributes = new ArrayList<>();
    costs.forEach((request, steps) -> steps.forEach((step, cost) -> {
      String name = ":" + request.id() + "-" + step.id();
      attributes.add(name + "-edited: " + cost.filesEdited());
      attributes.add(name + "-lines: " + cost.linesChanged());
      attributes.add(name + "-members: " + cost.publicMembersAdded());
    }));
    return attributes;
  }

  static void writeExcerpts(Path folder, Solution solution) throws IOException {
    String prefix = solution.request().id() + "-" + solution.design().id() + "-";
    for (FileChange change : solution.changes()) {
      write(
          folder,
          prefix + Excerpt.className(change),
          new Excerpt(solution.design(), change).lines());
    }
  }

  static void write(Path folder, String name, List<String> lines) throws IOException {
    Files.writeString(folder.resolve(name + ".adoc"), String.join("\n", lines) + "\n");
  }
}

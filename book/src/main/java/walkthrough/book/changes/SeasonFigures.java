package walkthrough.book.changes;

import java.util.List;
import java.util.Map;
import walkthrough.book.figures.Colour;
import walkthrough.book.figures.Font;
import walkthrough.book.figures.Svg;
import walkthrough.workshop.Design;
import walkthrough.workshop.changes.Season;
import walkthrough.workshop.changes.Solution;
import walkthrough.workshop.source.FileChange;

/** Draws the season: its running totals, and the files that each week touched. */
final class SeasonFigures {
  private static final List<Colour> COLOURS = List.of(Colour.AMBER, Colour.GREEN, Colour.BLUE);
  private static final List<String> NAMES = List.of("id map", "composed objects", "ECS");
  private static final int TOP = 40;
  private static final int BOTTOM = 300;
  private static final int LEFT = 40;
  private static final int WEEK = 80;
  private static final int CELL = 14;
  private static final int ROW = 17;

  private SeasonFigures() {}

  /** Takes the lines that each design changed, run by run and week by week. */
  static Svg totals(Map<Design, List<List<Integer>>> lines) {
    Svg svg = new Svg("Running totals", "Lines changed so far in each run, week by week.");
    int most = lines.values().stream()
        .flatMap(List::stream)
        .mapToInt(SeasonFigures::sum)
        .max()
        .orElseThrow();
    double scale = (double) (BOTTOM - TOP) / most;
    for (int mark = 0; mark <= most; mark += 200) {
      double y = BOTTOM - mark * scale;
      svg.dashed(Colour.LINE, LEFT, y, LEFT + 8 * WEEK, y)
          .text(LEFT - 6, y, "" + mark, Font.TEXT.right());
    }
    for (int week = 1; week <= 8; week++) {
      svg.text(LEFT + week * WEEK, BOTTOM + 14, "week " + week, Font.TEXT.centred());
    }
    lines.forEach((design, runs) -> {
      int place = Season.DESIGNS.indexOf(design);
      Colour colour = COLOURS.get(place);
      svg.text(LEFT + place * 2 * WEEK, 12, NAMES.get(place), Font.TEXT.bold().in(colour));
      for (List<Integer> run : runs) {
        for (int week = 0; week < run.size(); week++) {
          double from = BOTTOM - sum(run.subList(0, week)) * scale;
          int x = LEFT + week * WEEK;
          svg.line(colour, 2, x, from, x + WEEK, from - run.get(week) * scale);
        }
      }
    });
    return svg;
  }

  static int sum(List<Integer> counts) {
    return counts.stream().reduce(0, Integer::sum);
  }

  static Svg files(Map<Design, List<Solution>> season) {
    Svg svg =
        new Svg("The files that each week touched", "For each design, a grid of files by weeks.");
    int left = 0;
    for (Map.Entry<Design, List<Solution>> design : season.entrySet()) {
      List<String> files = design.getValue().stream()
          .flatMap(week -> week.changes().stream())
          .map(Excerpt::className)
          .distinct()
          .toList();
      int grid =
          left + 12 + (int) files.stream().mapToDouble(Font.TEXT::width).max().orElseThrow();
      svg.text(left, 12, design.getKey().title(), Font.TEXT.bold());
      for (int row = 0; row < files.size(); row++) {
        svg.text(left, 34 + row * ROW, files.get(row), Font.TEXT)
            .line(Colour.PANEL, 1, left, 42 + row * ROW, grid + 8 * CELL, 42 + row * ROW);
      }
      for (Solution week : design.getValue()) {
        int number = week.request().history().size();
        int x = grid + (number - 1) * CELL + CELL / 2;
        svg.text(x, 12, "" + number, Font.TEXT.centred());
        for (FileChange change : week.changes()) {
          mark(svg, x, 34 + files.indexOf(Excerpt.className(change)) * ROW, change.isNew());
        }
      }
      left = grid + 8 * CELL + 18;
    }
    mark(svg, 6, 400, false).text(20, 400, "an existing file, edited", Font.TEXT);
    return mark(svg, 6, 420, true).text(20, 420, "a new file", Font.TEXT);
  }

  private static Svg mark(Svg svg, int x, int y, boolean isNew) {
    return isNew
        ? svg.circle(x, y, 5, Colour.GREEN_FILL, Colour.GREEN)
        : svg.rect(x - 5, y - 5, 10, 10, Colour.AMBER, Colour.AMBER);
  }
}

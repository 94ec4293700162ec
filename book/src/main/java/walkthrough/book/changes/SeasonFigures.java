package walkthrough.book.changes;

import java.util.List;
import java.util.Map;
import walkthrough.book.figures.Colour;
import walkthrough.book.figures.Font;
import walkthrough.book.figures.Svg;
import walkthrough.workshop.Design;
import walkthrough.workshop.changes.Season;

/** Draws the season's running totals. */
final class SeasonFigures {
  private static final List<Colour> COLOURS = List.of(Colour.AMBER, Colour.GREEN, Colour.BLUE);
  private static final List<String> NAMES = List.of("id map", "composed objects", "ECS");
  private static final int TOP = 40;
  private static final int BOTTOM = 300;
  private static final int LEFT = 40;
  private static final int WEEK = 80;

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
}

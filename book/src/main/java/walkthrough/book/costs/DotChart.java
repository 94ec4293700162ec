package walkthrough.book.costs;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import walkthrough.book.costs.Labels.Label;
import walkthrough.book.figures.Colour;
import walkthrough.book.figures.Font;
import walkthrough.book.figures.Svg;
import walkthrough.workshop.build.BenchResults;
import walkthrough.workshop.build.BenchResults.Result;

/**
 * A row for each contestant: a dot at the median fork, on a bar from the fastest to the slowest.
 */
final class DotChart {
  private static final double LEFT = 170;
  private static final double RIGHT = 640;
  private static final double ROW = 20;
  private static final Font NOTE = Font.TEXT.in(Colour.MUTED);

  private record Row(Label label, Result result) {}

  private record Group(String heading, List<Row> rows) {}

  private final String title;
  private final String each;
  private final Measured measured;
  private final List<Group> groups = new ArrayList<>();
  private String unit;
  private double unitsPerNano = 1;

  DotChart(String title, Measured measured) {
    this(title, "entity", measured);
  }

  /** A chart whose times are for {@code each} of something else. */
  DotChart(String title, String each, Measured measured) {
    this.title = title;
    this.each = each;
    this.unit = "nanoseconds for each " + each;
    this.measured = measured;
  }

  /** Shows the time for the whole world, and not one entity's share. */
  DotChart forEveryone() {
    unit = "milliseconds";
    unitsPerNano = Measured.USUAL_SIZE / 1e6;
    return this;
  }

  /** Adds the contestants of one race, which is named as {@code suite/workload}. */
  DotChart group(String heading, String race, List<Label> labels) {
    groups.add(new Group(
        heading,
        labels.stream()
            .map(label -> new Row(label, measured.get(race + "/" + label.contestant())))
            .toList()));
    return this;
  }

  Svg draw() {
    List<Result> results =
        groups.stream().flatMap(group -> group.rows().stream()).map(Row::result).toList();
    LogScale scale = LogScale.around(results, LEFT, RIGHT);
    Svg svg = new Svg(title, inWords());
    double y = 12;
    for (Group group : groups) {
      svg.text(4, y, group.heading(), Font.TEXT.bold());
      double height = group.rows().size() * ROW;
      svg.rect(LEFT, y + ROW / 2, RIGHT - LEFT, height, Colour.PANEL, Colour.NONE);
      for (double tick : scale.ticks()) {
        svg.line(
            Colour.LINE, 0.5, scale.at(tick), y + ROW / 2, scale.at(tick), y + ROW / 2 + height);
      }
      for (Row row : group.rows()) {
        y += ROW;
        drawRow(svg, scale, y, row);
      }
      y += ROW + 4;
    }
    for (double tick : scale.ticks()) {
      svg.text(scale.at(tick), y, LogScale.label(tick * unitsPerNano), NOTE.centred());
    }
    String axis = unit + ", on a logarithmic scale: left is faster";
    return svg.text((LEFT + RIGHT) / 2, y + ROW, axis, NOTE.centred());
  }

  private void drawRow(Svg svg, LogScale scale, double y, Row row) {
    Colour colour = row.label().colour();
    double min = scale.at(row.result().min());
    double max = scale.at(row.result().max());
    String figure = BenchResults.figure(row.result().median() * unitsPerNano);
    svg.text(LEFT - 10, y, row.label().text(), Font.TEXT.right())
        .line(colour, 1.5, min, y, max, y)
        .line(colour, 1.5, min, y - 6, min, y + 6)
        .line(colour, 1.5, max, y - 6, max, y + 6)
        .circle(scale.at(row.result().median()), y, 3.5, colour, Colour.NONE)
        .text(Svg.WIDTH - 16, y, figure, Font.TEXT.right());
  }

  private String inWords() {
    StringJoiner words = new StringJoiner(" ", "Nanoseconds for each " + each + ". ", "");
    for (Group group : groups) {
      StringJoiner rows = new StringJoiner("; ", group.heading() + ": ", ".");
      group
          .rows()
          .forEach(row -> rows.add(row.label().text() + " " + row.result().withSpread()));
      words.add(rows.toString());
    }
    return words.toString();
  }
}

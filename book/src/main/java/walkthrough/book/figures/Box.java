package walkthrough.book.figures;

/** A rectangle of a figure. It refuses text that would spill out of it. */
record Box(double x, double y, double width, double height) {
  static final int LINE_HEIGHT = 17;

  /** A box whose left edge is centred on the given point. */
  static Box at(double x, double middle, double width, double height) {
    return new Box(x, middle - height / 2, width, height);
  }

  double centre() {
    return x + width / 2;
  }

  double middle() {
    return y + height / 2;
  }

  /** Draws it with round ends, as a handle. */
  Box pill(Svg svg, Tone tone, String text) {
    svg.rect(x, y, width, height, height / 2, tone.fill, tone.edge);
    return label(svg, middle(), text, Font.CODE.in(tone.text));
  }

  /** Draws it with soft corners. Of several lines, the first is a heading. */
  Box card(Svg svg, Tone tone, String... lines) {
    svg.rect(x, y, width, height, 5, tone.fill, tone.edge);
    Font font = Font.TEXT.in(tone.text);
    for (int i = 0; i < lines.length; i++) {
      double offset = (i - (lines.length - 1) / 2.0) * LINE_HEIGHT;
      label(svg, middle() + offset, lines[i], i == 0 && lines.length > 1 ? font.bold() : font);
    }
    return this;
  }

  private Box label(Svg svg, double middle, String text, Font font) {
    if (font.width(text) > width) {
      throw new IllegalArgumentException("'" + text + "' does not fit a box " + width + " wide");
    }
    svg.text(centre(), middle, text, font.centred());
    return this;
  }
}

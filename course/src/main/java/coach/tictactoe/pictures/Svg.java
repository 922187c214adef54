package coach.tictactoe.pictures;

import coach.course.Text;
import java.util.Locale;

/** A picture on a white card of its own, so that it reads the same in a light and a dark theme. */
final class Svg {
  static final String INK = "#1f2937";
  static final String GREY = "#6b7280";
  static final String PALE = "#d1d5db";
  static final String BLUE = "#0b5cad";
  static final String ORANGE = "#b8430b";
  static final String GREEN = "#15803d";
  static final String YELLOW = "#fde68a";
  static final String WHITE = "#ffffff";

  private final StringBuilder shapes = new StringBuilder();

  Svg(int width, int height) {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d' font-family='sans-serif' text-anchor='middle'>",
        width, height);
    box(0, 0, width, height, WHITE, PALE);
  }

  void box(int x, int y, int width, int height, String fill, String edge) {
    add(
        "<rect x='%d' y='%d' width='%d' height='%d' rx='3' fill='%s' stroke='%s' stroke-width='2'/>",
        x, y, width, height, fill, edge);
  }

  void line(int x1, int y1, int x2, int y2, String colour, int width) {
    add(
        "<path d='M%d %dL%d %d' stroke='%s' stroke-width='%d' stroke-linecap='round'/>",
        x1, y1, x2, y2, colour, width);
  }

  /** Centred on the point. */
  void text(int x, int y, int size, String colour, String words) {
    add(
        "<text x='%d' y='%d' dy='.35em' font-size='%d' fill='%s'>%s</text>",
        x, y, size, colour, Text.safe(words).replace("&", "&amp;").replace("<", "&lt;"));
  }

  private void add(String format, Object... values) {
    shapes.append(String.format(Locale.ROOT, format, values));
  }

  @Override
  public String toString() {
    return shapes + "</svg>";
  }
}

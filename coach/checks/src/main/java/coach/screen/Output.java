package coach.screen;

import coach.course.Text;
import java.util.Map;

/** Something to show below a cell, by media type. It always has a plain text form. */
public record Output(Map<String, String> forms) {
  public static Output text(String text) {
    return new Output(Map.of("text/plain", Text.safe(text)));
  }

  /** For our own words only, since Markdown can hold HTML. */
  public static Output heading(String words) {
    return new Output(Map.of("text/plain", words, "text/markdown", "**" + words + "**"));
  }

  /** Takes the picture as SVG, and as text. */
  public static Output picture(Object svg, String text) {
    return new Output(Map.of("text/plain", Text.safe(text), "image/svg+xml", svg.toString()));
  }

  @Override
  public String toString() {
    return forms.getOrDefault("text/plain", "");
  }
}

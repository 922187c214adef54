package coach.notebook;

import coach.course.Text;
import java.util.Map;

/** Something to show below a cell, by media type. It always has a plain text form. */
public record Output(Map<String, String> forms) {
  static Output text(String text) {
    return new Output(Map.of("text/plain", Text.safe(text)));
  }

  /** For our own words only, since Markdown can hold HTML. */
  static Output heading(String words) {
    return new Output(Map.of("text/plain", words, "text/markdown", "**" + words + "**"));
  }

  static Output picture(Svg svg, String text) {
    return new Output(Map.of("text/plain", Text.safe(text), "image/svg+xml", svg.toString()));
  }

  @Override
  public String toString() {
    return forms.getOrDefault("text/plain", "");
  }
}

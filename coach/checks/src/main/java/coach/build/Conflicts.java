package coach.build;

import static java.util.Objects.requireNonNull;

import coach.course.Lexer;
import coach.result.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The places in a file where git could not merge, and has left both versions between markers.
 *
 * @param markers where each begins
 * @param settled the text with the markers and the second versions blanked, so that it can be read
 */
record Conflicts(String file, String written, List<Span> markers, String settled) {
  private static final Pattern MARKER = Pattern.compile("(?m)^\\h*([<=>|])\\1{6}(?: .*)?$");

  /** From the first marker of a conflict to the end of its last. */
  record Span(int start, int end) {}

  static Conflicts in(String file, String text) {
    List<Span> spans = new ArrayList<>();
    if (!text.contains("<<<<<<<") && !text.contains(">>>>>>>") && !text.contains("\n=======")) {
      return new Conflicts(file, text, spans, text);
    }
    StringBuilder settled = new StringBuilder(text);
    MatchResult last = null;
    int start = -1;
    for (MatchResult marker : MARKER.matcher(Lexer.code(text)).results().toList()) {
      boolean endsSecond =
          start >= 0
              && last != null
              && "=|".contains(last.group(1))
              && !marker.group(1).equals("<");
      // Imports of both versions can stand together.
      if (endsSecond
          && !text.substring(requireNonNull(last).end(), marker.start())
              .lines()
              .allMatch(line -> line.isBlank() || line.strip().startsWith("import "))) {
        blank(settled, last.end(), marker.start());
      }
      blank(settled, marker.start(), Lexer.lineEnd(text, marker.start(1)));
      if (start >= 0 && !marker.group(1).equals("<")) {
        spans.remove(spans.size() - 1);
      } else {
        start = marker.start(1);
      }
      spans.add(new Span(start, marker.end()));
      start = marker.group(1).equals(">") ? -1 : start;
      last = marker;
    }
    return new Conflicts(file, text, spans, settled.toString());
  }

  private static void blank(StringBuilder text, int from, int to) {
    text.replace(from, to, text.substring(from, to).replaceAll("[^\\r\\n]", " "));
  }

  Optional<Failure> first() {
    return markers.stream().findFirst().map(this::failure);
  }

  Failure failure(Span conflict) {
    return SourceError.doesNotCompile(
        SourceError.quote(file, written, conflict.start()),
        "",
        "This is one of git's conflict markers: a pull or a merge found two versions, and left both here."
            + " Keep the lines that you want, and delete the others, with the lines of <<<<<<<, ======= and >>>>>>>.");
  }
}

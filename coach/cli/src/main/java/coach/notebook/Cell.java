package coach.notebook;

import coach.course.Stage;
import coach.sandbox.Place;
import coach.source.Snippet;
import coach.source.Sources;
import coach.source.Swap;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What follows {@code %%stage} in a cell: the members of one stage. */
record Cell(Stage stage, String body) {
  /**
   * The cell is put this far down its file, so that its line numbers can be told from any other.
   */
  private static final int OFFSET = 10_000;

  private static final Pattern LINE =
      Pattern.compile("(?<=[Ll]ine\\s)(\\d+)(\\sof\\s\\w+\\.java)?|(?m)(?<=^  )(\\d{5})(?= \\| )");

  /** The sources, with the other cells' members and this one's in place of their own. */
  Sources placedIn(Sources sources, Collection<Cell> others) {
    Sources placed = hollowed(sources);
    for (Cell other : others) {
      placed = other.hollowed(placed);
    }
    for (Cell other : others) {
      placed = Snippet.appended(placed, other.stage, other.body, 0);
    }
    return Snippet.appended(placed, stage, body, OFFSET + 2); // Line 1 is the %%stage.
  }

  private Sources hollowed(Sources sources) {
    return Swap.of(sources, Snippet.asFileOf(stage, ""), List.of(stage));
  }

  /** The same words about the cell, and not about a file that nobody sees. */
  String reword(String words) {
    String file = stage.file().substring(stage.file().lastIndexOf('/') + 1);
    return LINE.matcher(words.replace(file + " does not", "This cell does not"))
        .replaceAll(
            found -> {
              boolean isQuoted = found.group(3) != null;
              int line = Integer.parseInt(found.group(isQuoted ? 3 : 1)) - OFFSET;
              if (line > 0) {
                return isQuoted ? " ".repeat(5 - ("" + line).length()) + line : "" + line;
              }
              return found.group(2) == null ? found.group() : "ELSEWHERE";
            })
        .replaceAll("line\\sELSEWHERE", "a line of an earlier stage");
  }

  /** "line 3: ...", if the place is in this cell. */
  Optional<String> quote(Place place) {
    int line = place.line() - OFFSET;
    return place.file().equals(stage.file()) && line > 1
        ? body.lines()
            .skip(line - 2L)
            .findFirst()
            .map(code -> "line " + line + ":  " + code.strip())
        : Optional.empty();
  }
}

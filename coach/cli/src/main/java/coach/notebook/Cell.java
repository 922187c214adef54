package coach.notebook;

import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.source.Snippet;
import coach.source.Swap;
import coach.workspace.StageCell;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A {@code %%stage} cell as it is checked: inside a file that nobody sees. */
record Cell(StageCell typed) {
  static final String HERE = "this cell";

  /**
   * The cell is put this far down its file, so that its line numbers can be told from any other.
   */
  private static final int OFFSET = 10_000;

  Stage stage() {
    return typed.stage();
  }

  /** The sources, with the other cells' members and this one's in place of their own. */
  Sources placedIn(Sources sources, Collection<Cell> others) {
    Sources placed = hollowed(sources);
    for (Cell other : others) {
      placed = other.hollowed(placed);
    }
    for (Cell other : others) {
      placed = Snippet.appended(placed, other.stage(), other.typed.body(), 0);
    }
    return Snippet.appended(placed, stage(), typed.body(), OFFSET + 1);
  }

  /** A cell of tests is a whole file, though it needs no package line. */
  Sources asTests() {
    String file = stage().file();
    boolean needsOne =
        file.endsWith(".java") && !Lexer.code(typed.body()).strip().startsWith("package ");
    String name = file.replaceAll("^.*/java/|/\\w+\\.java$", "").replace('/', '.');
    return new Sources(Map.of(file, (needsOne ? "package " + name + "; " : "") + typed.body()));
  }

  private Sources hollowed(Sources sources) {
    return typed.withRoomIn(Swap.of(sources, Snippet.asFileOf(stage(), ""), List.of(stage())));
  }

  boolean holds(Place place) {
    return place.file().equals(stage().file()) && (stage().isTesting() || place.line() > OFFSET);
  }

  /** The line as the learner sees it. What the file has after the cell counts as its last line. */
  Place shown(Place place) {
    if (!holds(place)) {
      return new Place("an earlier stage", 0);
    }
    int last = (int) typed.body().stripTrailing().lines().count();
    return new Place(
        HERE, Math.min(place.line() - (stage().isTesting() ? 0 : OFFSET), Math.max(1, last)));
  }

  Failure shown(Failure failure) {
    Failure moved = failure.moved(this::shown);
    Quote quote = moved.quote();
    if (quote == null || quote.place().line() == 0) {
      return moved;
    }
    Quote own = Quote.of(quote.place(), typed.body());
    return own.code().strip().equals(quote.code().strip()) ? moved : moved.pinpointing(own);
  }
}

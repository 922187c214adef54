package coach.notebook;

import coach.course.Stage;
import coach.result.Place;
import coach.source.Snippet;
import coach.source.Sources;
import coach.source.Swap;
import java.util.Collection;
import java.util.List;

/** What follows {@code %%stage} in a cell: the members of one stage. */
record Cell(Stage stage, String body) {
  /**
   * The cell is put this far down its file, so that its line numbers can be told from any other.
   */
  private static final int OFFSET = 10_000;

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

  /** The line as the learner sees it: in this cell, and not in a file that nobody sees. */
  Place shown(Place place) {
    return place.file().equals(stage.file()) && place.line() > OFFSET
        ? new Place("this cell", place.line() - OFFSET)
        : new Place("an earlier stage", 0);
  }
}

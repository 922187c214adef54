package coach.tictactoe;

import coach.course.Text;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says how a board differs from the one that was expected. */
final class Differences {
  private Differences() {}

  static List<Integer> squares(Grid one, Grid other) {
    return one.indices()
        .filter(i -> one.size() != other.size() || one.at(i) != other.at(i))
        .boxed()
        .toList();
  }

  static @Nullable String between(Grid want, Grid got) {
    if (want.size() != got.size()) {
      return "Your board has "
          + Text.count(got.size(), "row")
          + " where there should be "
          + want.size()
          + ".";
    }
    List<Integer> wrong = squares(want, got);
    if (wrong.stream().allMatch(i -> got.at(i) == Grid.NULL)) {
      return "Some squares hold no value. A new array holds nulls or zeros until you fill it.";
    } else if (sharesRows(want, got)) {
      return "One mark shows up in every row. Do the rows share one array? Each needs an array of its own.";
    } else if (want.turns() == 0) {
      return "An empty square must hold '_', but some of yours hold something else.";
    } else if (wrong.size() == 1) {
      int i = wrong.get(0);
      return got.isFree(i)
          ? "A mark is missing from your board."
          : want.isFree(i) ? "Your board has a mark too many." : "A square holds the wrong mark.";
    }
    boolean moved =
        wrong.size() == 2
            && want.at(wrong.get(0)) == got.at(wrong.get(1))
            && want.at(wrong.get(1)) == got.at(wrong.get(0));
    return moved ? "A mark is on the wrong square." : null;
  }

  private static boolean sharesRows(Grid want, Grid got) {
    return want.turns() == 1
        && got.turns() == got.size()
        && Set.copyOf(Drawing.rows(got)).size() == 1;
  }
}

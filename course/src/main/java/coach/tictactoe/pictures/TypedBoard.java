package coach.tictactoe.pictures;

import coach.course.BadInput;
import coach.course.Text;
import coach.tictactoe.Grid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the boards that people type, and says what is wrong with one. */
public final class TypedBoard {
  private static final String EXAMPLE = " For example: board(\"X..\", \".O.\", \"...\")";

  private TypedBoard() {}

  /** From rows such as "X.O". A space is a free square too. */
  public static Grid of(@Nullable String... rows) {
    if (rows.length == 0 || (rows.length == 1 && String.valueOf(rows[0]).length() > 1)) {
      throw new BadInput("A board takes one string for each row." + EXAMPLE);
    }
    List<String> sound = new ArrayList<>();
    for (String row : rows) {
      if (row == null || row.length() != rows.length) {
        throw new BadInput(
            "A board of "
                + Text.count(rows.length, "row")
                + " needs "
                + rows.length
                + " squares in each, and \""
                + row
                + "\" does not have that."
                + EXAMPLE);
      }
      sound.add(row.replace(' ', '.'));
    }
    return Grid.of(sound.toArray(new String[0]));
  }

  /** The same, for the track whose board is always three by three. */
  public static String[] squares(@Nullable String... rows) {
    if (rows.length != 3) {
      throw new BadInput("A board takes three strings, one for each row." + EXAMPLE);
    }
    return of(rows).squares();
  }

  public static Grid read(String @Nullable [] board) {
    if (board == null || board.length != 9) {
      throw new BadInput("A board is an array of nine squares, and this is not one." + EXAMPLE);
    }
    return Grid.read(board);
  }
}

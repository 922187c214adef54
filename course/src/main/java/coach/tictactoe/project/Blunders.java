package coach.tictactoe.project;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what can be seen to have happened in a game. */
final class Blunders {
  private Blunders() {}

  /** Of a board that was printed after so many entries, and is not the right one. */
  static Optional<String> of(Play play, int count, String printed) {
    if (count == 0) {
      return Optional.of("Every square is empty at the start.");
    }
    Rules rules = play.rules();
    Play.Entry entry = play.entries().get(count - 1);
    String before = play.board(count - 1);
    int[] changed =
        IntStream.range(0, printed.length())
            .filter(i -> printed.charAt(i) != before.charAt(i))
            .toArray();
    int due = Arrays.mismatch(before.toCharArray(), entry.board().toCharArray());
    if (entry.kind() == Play.Kind.BAD) {
      return Optional.of(whyBad(play, count) + " It must leave the board as it was.");
    } else if (changed.length == 0) {
      return Optional.of("The board that you print is as it was before this entry.");
    } else if (changed.length > 1) {
      return Optional.of("One entry changes one square, but " + changed.length + " have changed.");
    } else if (entry.kind() == Play.Kind.UNDO) {
      return Optional.of(
          "Undo takes back the last move that is still on the board: here the one in "
              + place(rules, due)
              + ".");
    } else if (changed[0] == due) {
      boolean isAfterOther = count > 1 && play.entries().get(count - 2).kind() != Play.Kind.MOVE;
      return Optional.of(
          "The square is right, but it is "
              + entry.by()
              + "'s turn."
              + (!isAfterOther
                  ? ""
                  : play.entries().get(count - 2).kind() == Play.Kind.BAD
                      ? " After a bad entry, the same player goes again."
                      : " After an undo, the player whose move was taken back goes again."));
    }
    return Optional.of(
        "The mark belongs in "
            + place(rules, due)
            + ", and yours is in "
            + place(rules, changed[0])
            + ". Both count from 1, and row 1 is at the top.");
  }

  private static String place(Rules rules, int square) {
    return "row " + (square / rules.columns() + 1) + ", column " + (square % rules.columns() + 1);
  }

  static String whyBad(Play play, int count) {
    Rules rules = play.rules();
    String typed = play.entries().get(count - 1).typed();
    String why =
        typed.equals(Play.UNDO)
            ? "there is no move to take back"
            : typed.isBlank()
                ? "it is an empty line"
                : new Rack(rules).squareOf(typed) >= 0
                    ? rules.hasGravity() ? "that column is full" : "that square is taken"
                    : typed.matches(rules.hasGravity() ? "-?\\d+" : "-?\\d+ -?\\d+")
                        ? "it is off the board"
                        : rules.hasGravity()
                            ? "it is not a column's number"
                            : "it is not a row and a column";
    return "This entry is bad, because " + why + ".";
  }

  static String whyOver(Play play) {
    Rules rules = play.rules();
    int[] line = PlayFacts.line(play).toArray();
    return line.length == 0
        ? "The board is full, and nobody has " + rules.inWords() + " in a row."
        : play.entries().get(play.entries().size() - 1).by()
            + " has a line from "
            + place(rules, line[0])
            + " to "
            + place(rules, line[line.length - 1])
            + (rules.lineWins() ? "." : ", and so loses.");
  }
}

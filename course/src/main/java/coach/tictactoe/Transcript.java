package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Printed;
import coach.check.Values;
import coach.course.Spelling;
import coach.course.Text;
import coach.sandbox.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Holds what a turn or a game printed to the rules. Lines beyond those asked for are welcome. */
final class Transcript {
  private static final String NOT_VALID = Says.NOT_A_MOVE;

  private final Case game;
  private final Dialect dialect;

  /** What was printed before each entry was read, and then after the last. */
  private final List<String> parts = Console.printedBetweenReads();

  Transcript(Case game, Dialect dialect) {
    this.game = game;
    this.dialect = dialect;
  }

  static String after(Case game, int index) {
    return index < 0
        ? "At the start:"
        : "After entry " + (index + 1) + ", " + Values.show(game.steps().get(index).typed()) + ":";
  }

  /** Holds a human player to asking for the one line that it reads. */
  static void mustAsk(Case it) {
    new Transcript(it, Dialect.OBJECTS)
        .mustSay(
            0, Dialect.OBJECTS.prompt, "The question must be printed before the line is read.");
  }

  void mustShowTurns() {
    for (int i = 0; i < game.steps().size(); i++) {
      Step step = game.steps().get(i);
      if (startsTurn(i)) {
        mustSay(i, dialect.prompt, "The question must be printed before the line is read.");
      } else if (parts.get(i).isBlank()) {
        throw Mismatch.of(new Phrase("the question again"), new Phrase("nothing"))
            .after(after(game, i - 1))
            .atEntry(i)
            .because(
                "After a bad entry your code waits in silence, so the player cannot know to try again.");
      }
      if (!step.isBad()) {
        mustShow(i + 1, step.after(), "The board is not displayed after the move is made.");
      }
    }
  }

  void mustShowBoardsAndRefusals() {
    for (int i = 0; i < game.steps().size(); i++) {
      Step step = game.steps().get(i);
      if (startsTurn(i)) {
        mustShow(
            i,
            i == 0 ? game.grid() : game.steps().get(i - 1).after(),
            "The board is not printed before the player is asked.");
      }
      mustSay(i, dialect.prompt, "The line is read without asking the player for a position.");
      if (step.isBad()) {
        boolean isPosition =
            step.kind() == Step.Kind.TAKEN || step.kind() == Step.Kind.OFF_THE_BOARD;
        mustSay(
            i + 1,
            isPosition ? NOT_VALID : TypedLine.REFUSAL,
            "After a bad entry, the message of its exception is not printed.");
      }
    }
  }

  void mustGiveOneVerdict() {
    String verdict = dialect.verdict(game.end());
    List<String> given = new ArrayList<>();
    for (String part : parts) {
      if (dialect.mayHoldVerdict(part)) {
        for (String line : Console.lines(part)) {
          if (dialect.isVerdict(line)) {
            given.add(line);
          }
        }
      }
    }
    if (given.size() > 1) {
      boolean same = Set.copyOf(given).size() == 1;
      throw Mismatch.of(
              new Phrase(verdict), new Phrase(given.stream().limit(4).collect(joining("\n"))))
          .because(
              same
                  ? "The verdict is printed more than once."
                  : "One game gets two different verdicts.");
    } else if (given.size() == 1 && !given.get(0).equals(verdict)) {
      Mismatch fault = Mismatch.of(line(verdict), line(given.get(0)));
      String why =
          dialect.isDraw(given.get(0))
              ? "A game that was won is called a draw."
              : !game.end().isWon()
                  ? "Nobody won, but your code names a winner."
                  : given.get(0).length() == verdict.length()
                      ? "Your code names the wrong winner."
                      : fault.why();
      throw why == null ? fault : fault.because(why);
    }
    int last = parts.size() - 1;
    if (!lines(last).contains(verdict)) {
      throw missing(
          last,
          verdict,
          given.isEmpty()
              ? "The game ends with no verdict."
              : "The verdict comes before the game is over.");
    }
  }

  private boolean startsTurn(int index) {
    return index == 0 || !game.steps().get(index - 1).isBad();
  }

  private void mustSay(int part, String text, String why) {
    if (!parts.get(part).contains(text)) {
      throw missing(part, text, why);
    }
  }

  private List<String> lines(int part) {
    return Console.lines(parts.get(part));
  }

  /** If a line comes close, the learner most likely meant it, and needs to see the difference. */
  private Mismatch missing(int part, String text, String why) {
    String nearest =
        Spelling.nearest(
            text, lines(part).stream().limit(50).map(line -> Text.cut(line, 99)).toList());
    if (Spelling.distance(text, nearest) * 3 <= text.length() || nearest.contains(text)) {
      Mismatch fault = Mismatch.of(line(text), line(nearest));
      return fault.why() == null
          ? fault.because("Your line is close to the one that is asked for, but not the same.")
          : fault;
    }
    boolean asksInOtherWords =
        text.equals(dialect.prompt) && part == 0 && nearest.matches(".*\\p{L}{3}.*");
    if (asksInOtherWords) {
      return Mismatch.of(line(text), line(nearest))
          .after(after(game, -1))
          .because("Your code asks in other words than the lesson's, and the check needs those.");
    }
    return Mismatch.of(new Phrase("the line " + Values.show(text)), new Phrase("no such line"))
        .after(after(game, part - 1))
        .atEntry(part)
        .because(why);
  }

  private void mustShow(int part, Grid grid, String why) {
    List<String> board = dialect.board(grid);
    String text = parts.get(part);
    int from = 0;
    for (int row = 0, rows = board.size(); row < rows && from >= 0; row++) {
      from = afterLineEnding(board.get(row), text, from);
    }
    if (from < 0) {
      throw Mismatch.of(new Printed(board), new Printed(lines(part)))
          .after(after(game, part - 1))
          .atEntry(part)
          .because(why);
    }
  }

  /**
   * The end of the next line that ends with this row, or -1. It runs for every move of every game,
   * so it cuts no lines out.
   */
  private static int afterLineEnding(String row, String text, int from) {
    for (int at = text.indexOf(row, from); at >= 0; at = text.indexOf(row, at + 1)) {
      for (int end = at + row.length(); ; end++) {
        char next = end < text.length() ? text.charAt(end) : '\n';
        if (next == '\n' || next == '\r') {
          return end;
        } else if (next != ' ' && !Character.isWhitespace(next)) {
          break;
        }
      }
    }
    return -1;
  }

  private static Printed line(String text) {
    return new Printed(List.of(text));
  }
}

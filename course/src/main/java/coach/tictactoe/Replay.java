package coach.tictactoe;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.sandbox.Console;
import coach.sandbox.Meter;
import coach.sandbox.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Types a game's lines for a learner's code, looks at the board each time that a line is asked for,
 * and finds the first step that differs from the rules.
 */
public final class Replay {
  private final Case game;
  private final List<Grid> seen = new ArrayList<>();
  private final Scanner keyboard;
  private Supplier<Grid> look;

  public Replay(Case game) {
    this.game = game;
    this.look = game::grid;
    List<String> typed = new ArrayList<>();
    for (Step step : game.steps()) {
      typed.add(step.typed());
    }
    this.keyboard = Console.typing(typed, this::look);
  }

  public Scanner keyboard() {
    return keyboard;
  }

  private void look() {
    seen.add(look.get());
  }

  /** Holds a turn of the basics track to the rules. */
  public static boolean turn(Case it, BiConsumer<String[], Scanner> turn) {
    Replay replay = new Replay(it);
    String[] board = it.board();
    replay.watch(() -> Grid.read(board), () -> turn.accept(board, replay.keyboard), "turn");
    TypedLine.mustLeaveTheScannerOpen();
    new Transcript(it, Dialect.BASICS).mustShowTurns();
    return true;
  }

  /** Holds a game of the basics track to the rules. */
  public static boolean game(Case it, BiConsumer<String[], Scanner> play) {
    Replay replay = new Replay(it);
    String[] board = it.board();
    replay.watch(() -> Grid.read(board), () -> play.accept(board, replay.keyboard), "game");
    Transcript transcript = new Transcript(it, Dialect.BASICS);
    transcript.mustShowTurns();
    transcript.mustGiveOneVerdict();
    return true;
  }

  /** Holds a game made of objects, whose players read from this replay's keyboard, to the rules. */
  public boolean game(Supplier<Grid> board, Runnable play) {
    watch(board, play, "game");
    Transcript transcript = new Transcript(game, Dialect.OBJECTS);
    transcript.mustShowBoardsAndRefusals();
    transcript.mustGiveOneVerdict();
    return true;
  }

  /** Holds a player to being asked only on its own turn, about the board as it stands. */
  public void mustBeAskedNow(char mark, Grid shown) {
    if (!shown.equals(look.get())) {
      throw Mismatch.of(look.get(), shown)
          .after("What the player is shown:")
          .because("Your code plays on another board than the one that it was given.");
    }
    int next = game.steps().size() - Console.unread();
    if (next < game.steps().size() && game.steps().get(next).mover() != mark) {
      compareSteps();
      boolean afterBad = next > 0 && game.steps().get(next - 1).isBad();
      throw Mismatch.of(
              new Phrase("player " + game.steps().get(next).mover() + " is asked"),
              new Phrase("player " + mark + " is asked"))
          .after("For entry " + (next + 1) + ":")
          .atEntry(next)
          .because(
              afterBad
                  ? "A bad entry costs the player the turn, but the same player should go again."
                  : "The players are not asked in the order of the list.");
    }
  }

  private void watch(Supplier<Grid> board, Runnable action, String what) {
    look = board;
    boolean wantedMore = false;
    try {
      action.run();
      look();
    } catch (Stop stop) {
      if (stop.reason() != Stop.Reason.MORE_INPUT) {
        throw stop;
      }
      Meter.allow(0);
      wantedMore = true;
    } catch (RuntimeException e) {
      compareSteps();
      throw e;
    }
    compareSteps();
    int read = game.steps().size() - Console.unread();
    if (wantedMore) {
      String why =
          what.equals("turn")
              ? "After a valid move the turn is over, but your code asks again."
              : "Your code asks for another move after "
                  + (game.end().isWon() ? "the game is won." : "the board is full.");
      throw Mismatch.of(new Phrase("the " + what + " ends"), Phrase.ONE_MORE_LINE)
          .after(after(read - 1))
          .atEntry(read)
          .because(why);
    } else if (read < game.steps().size()) {
      String why =
          read == 0
              ? "Here your code ends without reading from the Scanner that it was given."
              : game.steps().get(read - 1).isBad()
                  ? "A bad entry ends the " + what + ", but the player should be asked again."
                  : "Your code stops before the game is over.";
      throw Mismatch.of(
              new Phrase("a request for another line"), new Phrase("the " + what + " ends"))
          .after(after(read - 1))
          .atEntry(read)
          .because(why);
    }
  }

  private void compareSteps() {
    for (int i = 0; i < seen.size() && i <= game.steps().size(); i++) {
      Grid want = i == 0 ? game.grid() : game.steps().get(i - 1).after();
      if (!want.equals(seen.get(i))) {
        String why =
            i == 0
                ? "The board is not as it should be before any move is typed."
                : why(i - 1, seen.get(i - 1), seen.get(i));
        throw Mismatch.of(want, seen.get(i)).after(after(i - 1)).atEntry(i).because(why);
      }
    }
  }

  private String why(int index, Grid before, Grid got) {
    Step step = game.steps().get(index);
    boolean afterBad = index > 0 && game.steps().get(index - 1).isBad();
    List<Integer> changed = Differences.squares(before, got);
    if (step.isBad()) {
      return "That entry should be refused, but your code plays it.";
    } else if (changed.isEmpty()) {
      return afterBad
          ? "The entry that follows a bad one is read, but not played."
          : "That entry is a valid move, but the board that you were given does not change.";
    } else if (changed.equals(Differences.squares(before, step.after()))) {
      return afterBad
          ? "A bad entry costs " + step.mover() + " the turn, but the same player should go again."
          : "It is " + step.mover() + "'s turn, but the square gets another mark.";
    } else if (changed.size() == 1) {
      return "The mark goes on another square than the one that was typed.";
    }
    return afterBad
        ? "The good entry is played, and so is the one that was refused."
        : "One entry changes more than one square.";
  }

  private String after(int index) {
    return Transcript.after(game, index);
  }
}

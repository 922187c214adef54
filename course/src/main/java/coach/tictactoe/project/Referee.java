package coach.tictactoe.project;

import static java.util.stream.Collectors.joining;

import coach.check.Explainable;
import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Talk;
import coach.check.Values;
import coach.course.Text;
import coach.sandbox.Console;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a program to the rules, on one game. */
public final class Referee {
  /** A board, as an answer. */
  private record Shown(Rules rules, String squares) implements Explainable {
    @Override
    public @Nullable String difference(Object given) {
      return null;
    }

    @Override
    public String toString() {
      return drawn(rules, squares);
    }
  }

  private final Play play;
  private final Rules rules;
  private final Talk talk;

  private Referee(Play play) {
    this.play = play;
    this.rules = play.rules();
    this.talk = Talk.withTheProgram(play.typed());
  }

  /** Runs the program, and throws a {@link Mismatch} at the first thing that it gets wrong. */
  public static boolean hold(Play play) {
    Referee referee = new Referee(play);
    for (int count = 0; count <= play.entries().size(); count++) {
      referee.after(count);
    }
    return true;
  }

  public static String drawn(Rules rules, String squares) {
    return IntStream.range(0, rules.rows())
        .mapToObj(
            row ->
                String.join(
                    " ",
                    squares
                        .substring(row * rules.columns(), (row + 1) * rules.columns())
                        .split("", 0)))
        .collect(joining("\n"));
  }

  private void after(int count) {
    Printout output = new Printout(rules, talk.printed().get(count));
    String board = output.board().orElse(null);
    boolean isBad = count > 0 && play.entries().get(count - 1).kind() == Play.Kind.BAD;
    boolean isLast = count == play.entries().size();
    boolean hasEnded = count == talk.typed().size() && !talk.isWaiting();
    if (board != null && !board.equals(play.board(count))) {
      throw at(
          count,
          because(
              Mismatch.of(new Shown(rules, play.board(count)), new Shown(rules, board)),
              Blunders.of(play, count, board)));
    } else if (isBad && !Printout.has(output.lines(), "invalid")) {
      throw wrong(
          count,
          "a line with the word invalid",
          output.lines().stream().allMatch(String::isBlank) ? "no line at all" : "no such line",
          Blunders.whyBad(play, count));
    } else if (!isBad
        && board == null
        && count > 0
        && output.brokenRule().isEmpty()
        && Printout.has(output.lines(), "invalid")) {
      throw wrong(
          count,
          "the board",
          "a line with the word invalid",
          "This entry is good, but your program calls it invalid.");
    } else if (!isBad && board == null) {
      throw wrong(
          count,
          "the board",
          "no board that can be read",
          output
              .brokenRule()
              .orElse(
                  "The board is printed at the start, before anything is read, and again after each move"
                      + (play.count(Play.Kind.UNDO) > 0 ? " and each undo." : ".")));
    } else if (isLast && !play.verdict().isEmpty()) {
      theEnd(output, count);
    } else if (hasEnded && !play.entries().isEmpty()) {
      Optional<String> said =
          verdicts().filter(it -> Printout.has(output.belowTheBoard(), it)).findFirst();
      throw wrong(
              count,
              "a request for the next entry",
              count > 0 && said.isPresent()
                  ? "\"" + said.get() + "\", and the end of the program"
                  : "the end of the program",
              count == 0
                  ? "Your program ends without reading anything. It must read a line for each entry."
                  : "Nobody has "
                      + rules.inWords()
                      + " in a row, and the board is not full, so the game goes on.")
          .leadingTo(() -> count == 0 ? "" : picture(count));
    }
  }

  private Stream<String> verdicts() {
    return Stream.of(rules.marks().charAt(0) + " wins", rules.marks().charAt(1) + " wins", "draw");
  }

  private void theEnd(Printout output, int count) {
    String due = "a line with \"" + play.verdict() + "\"";
    // A line that it prints at other times too, such as the rules, is no verdict.
    Set<String> usual =
        new HashSet<>(Console.lines(String.join("\n", talk.printed().subList(0, count))));
    List<String> news =
        output.belowTheBoard().stream().filter(line -> !usual.contains(line)).toList();
    String other =
        verdicts()
            .filter(it -> !it.equals(play.verdict()) && Printout.has(news, it))
            .findFirst()
            .orElse(null);
    boolean isSaid = Printout.has(output.belowTheBoard(), play.verdict());
    Mismatch wrong = null;
    if (other != null) {
      wrong =
          wrong(
              count,
              due,
              "a line with \"" + other + "\"" + (isSaid ? " as well" : ""),
              Blunders.whyOver(play));
    } else if (!isSaid
        && Printout.has(
            output.lines().stream().filter(line -> !usual.contains(line)).toList(),
            play.verdict())) {
      wrong =
          wrong(
              count,
              due + ", below the board",
              "that line, but above the board",
              "First comes the board with the last move on it, and then the result.");
    } else if (!isSaid) {
      wrong =
          wrong(
              count,
              due,
              talk.isWaiting()
                  ? "a request for another entry"
                  : "the end of the program, without that line",
              Blunders.whyOver(play));
    } else if (talk.isWaiting()) {
      wrong =
          wrong(
              count,
              "the end of the program",
              "a request for another line",
              "The result is right, but the game is over, so the program must end there.");
    }
    if (wrong != null) {
      throw wrong.leadingTo(() -> picture(count));
    }
  }

  private String picture(int count) {
    return Text.prefix("  ", drawn(rules, play.board(count)));
  }

  private Mismatch wrong(int count, String expected, String given, String why) {
    return at(count, Mismatch.of(new Phrase(expected), new Phrase(given)).because(why));
  }

  private static Mismatch because(Mismatch mismatch, Optional<String> why) {
    return why.map(mismatch::because).orElse(mismatch);
  }

  private Mismatch at(int count, Mismatch mismatch) {
    return mismatch
        .atEntry(count)
        .after(
            count == 0
                ? "At the start:"
                : "After entry "
                    + count
                    + ", "
                    + Values.show(play.entries().get(count - 1).typed())
                    + ":");
  }
}

package coach.result;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One input of a check, in the forms that the surfaces need.
 *
 * @param call Java with each part of the input named in braces: {@code move({board}, {index})}
 * @param terms the Java for each of those names
 * @param board the board that the call is about; for a game, the one that it should end on
 */
public record Input(String call, Map<String, String> terms, Board board, Players players, Then then)
    implements Serializable {
  private static final Pattern NAME = Pattern.compile("\\{(\\w+)}");
  private static final String SUBJECT = "board";

  /** A longer call would not fit on a line, so it uses the variables. */
  private static final int LONGEST = 67;

  /**
   * A board to draw.
   *
   * @param rows a dot for each free square
   * @param square the index of the square in question, or -1
   * @param picture the board before the call, as text; or "" if that is not worth showing
   */
  public record Board(List<String> rows, int square, String picture) implements Serializable {}

  /**
   * Who plays, and what they type.
   *
   * @param isCleanGame whether it is a turn or a game in which every typed line is a good move
   */
  public record Players(String marks, List<String> typed, boolean isCleanGame)
      implements Serializable {
    public static final Players NONE = new Players("", List.of(), false);
  }

  /** What it takes to see a call's effect in {@code kata shell}. */
  public enum Then {
    NOTHING,
    SHOW_ANSWER,
    SHOW_BOARD
  }

  public Input then(Then next) {
    return new Input(call, terms, board, players, next);
  }

  /** The call as it is spoken of: {@code move(board, index, mark)}. */
  public String general() {
    return NAME.matcher(call).replaceAll("$1");
  }

  /** Whether the call is handed a board that is worth a picture. */
  public boolean isPictured() {
    return !board.picture().isEmpty() && call.contains("{" + SUBJECT + "}");
  }

  /** The call beneath the picture: {@code move(board, 4, "X")}. */
  public String particular() {
    return complete(isPictured() ? named() : call);
  }

  /** The call as Java that stands alone. A sequence of calls has a line for each. */
  public String java() {
    return complete(call);
  }

  public boolean isSequence() {
    return java().contains("\n");
  }

  /** Java declarations that hold the input in {@code kata shell}. */
  public String variables() {
    return isSequence()
        ? ""
        : NAME.matcher(call)
            .results()
            .map(name -> "var " + name.group(1) + " = " + terms.get(name.group(1)) + ";")
            .distinct()
            .collect(joining("\n"));
  }

  /** What to type there, to see the failure. */
  public String toTry() {
    String java =
        switch (then) {
          case NOTHING -> java();
          case SHOW_ANSWER -> "show(" + java() + ")";
          case SHOW_BOARD -> complete(named()) + "; show(" + SUBJECT + ")";
        };
    if (isSequence() || java.length() <= LONGEST) {
      return java;
    }
    return then == Then.SHOW_ANSWER ? "show(" + general() + ")" : general();
  }

  private String named() {
    return call.replace("{" + SUBJECT + "}", SUBJECT);
  }

  private String complete(String text) {
    return NAME.matcher(text)
        .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(terms.get(name.group(1)))));
  }
}

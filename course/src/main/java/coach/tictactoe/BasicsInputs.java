package coach.tictactoe;

import coach.check.InputChange;
import coach.check.Inputs;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs of the basics track. Each set is made once, when it is first needed. */
public final class BasicsInputs {
  private static final Games GAMES = new Games(Dialect.BASICS);

  private static final InputChange<Case> LITERALS =
      new InputChange<>(
          "Your code is right when the strings are literals, and wrong when the same text was made as the program ran. == and != ask whether two strings are one object: compare their text with equals.",
          Case::withLiterals);

  private static final Cases CASES = new Cases(Dialect.BASICS, List.of(LITERALS));

  private BasicsInputs() {}

  public static Inputs<Case> everyBoard() {
    return CASES.of(
        "boards", "board", BasicsInputs::boards, Facts::ofNineSquares, WrongRules::ofBoards);
  }

  /** Every square of every board, with the mark that is to move, and early on with both. */
  public static Inputs<Case> everyMove() {
    return CASES.of(
        "moves",
        "move",
        () ->
            squares()
                .flatMap(
                    it ->
                        it.grid().turns() < 3 ? Stream.of(it.by("X"), it.by("O")) : Stream.of(it)),
        Facts::ofMove,
        WrongRules::ofMoves);
  }

  public static Inputs<Case> everySquareAndNulls() {
    Function<Case, Stream<Case>> andNull =
        it ->
            it.isFree()
                ? Stream.of(it, it.withGrid(it.grid().with(it.index(), Grid.NULL)))
                : Stream.of(it);
    return CASES.of(
        "nulls", "square", () -> squares().flatMap(andNull), Facts::ofIndex, WrongRules::ofSquares);
  }

  public static Inputs<Case> everySquareAndBeyond() {
    int[] indices = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, 10, -2};
    return CASES.of(
        "beyond",
        "square",
        () ->
            Stream.concat(
                boards().flatMap(it -> IntStream.of(indices).mapToObj(i -> it.at(Square.of(i, 3)))),
                boards()
                    .limit(2)
                    .flatMap(it -> Square.farOff(9).mapToObj(i -> it.at(Square.of(i, 3))))),
        Facts::ofIndex,
        WrongRules::ofSquares);
  }

  public static Inputs<Case> typedText() {
    Stream<String> others =
        Stream.of(
            "0",
            "10",
            "15",
            "100",
            "-1",
            "-5",
            "2147483647",
            " 5",
            "5 ",
            "  7  ",
            " 12 ",
            "a",
            "five",
            "1a",
            "a1",
            "1.5",
            "1 2",
            "-",
            "",
            " ",
            "2147483648",
            "99999999999",
            "-99999999999");
    return CASES.of(
        "text",
        "input",
        () ->
            Stream.concat(IntStream.rangeClosed(1, 9).mapToObj(String::valueOf), others)
                .map(Case::of),
        TypingFacts::ofNumber,
        List::of);
  }

  public static Inputs<Case> everyTurn() {
    return CASES.of("turns", "turn", () -> GAMES.turns().stream(), TypingFacts::ofTurn, List::of);
  }

  public static Inputs<Case> games() {
    return CASES.of(
        "games",
        "game",
        () -> Stream.concat(GAMES.whole().stream(), GAMES.resumed().stream()),
        TypingFacts::ofGame,
        List::of);
  }

  /** For a member that takes no input. */
  public static Inputs<Case> once() {
    return CASES.of("once", "time", () -> Stream.of(Case.of("")), List::of, List::of);
  }

  private static Stream<Case> boards() {
    return Grids.reachable().stream().map(Case::on);
  }

  private static Stream<Case> squares() {
    return boards().flatMap(it -> it.grid().indices().mapToObj(i -> it.at(Square.of(i, 3))));
  }
}

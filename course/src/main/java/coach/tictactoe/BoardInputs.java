package coach.tictactoe;

import coach.check.Inputs;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs of the tracks with a Board class. Each set is made once, when it is first needed. */
public final class BoardInputs {
  private static final Cases CASES = new Cases(Dialect.OBJECTS, List.of());
  private static final Games GAMES = new Games(Dialect.OBJECTS);
  private static final List<Grid> GRIDS = Grids.ofAnySize();

  private BoardInputs() {}

  /**
   * An empty board of each size from the first to the last. Sizes 0 and 1 explain little, so wait.
   */
  public static Inputs<Case> sizes(int first, int last) {
    return CASES.of(
        "sizes" + first + last,
        "size",
        () ->
            IntStream.rangeClosed(first, last)
                .boxed()
                .sorted(Comparator.comparing(size -> size < 2))
                .map(size -> Case.on(Grid.empty(size))),
        List::of,
        List::of);
  }

  public static Inputs<Case> everyBoard() {
    return CASES.of(
        "boards", "board", BoardInputs::boards, Facts::ofAnyBoard, WrongRules::ofBoards);
  }

  /** Every board, with each of the marks that it is played with. */
  public static Inputs<Case> everyBoardAndMark() {
    return CASES.of(
        "marks",
        "board",
        () -> boards().flatMap(BoardInputs::withEachMark),
        Facts::ofLines,
        WrongRules::ofLines);
  }

  public static Inputs<Case> everySquare() {
    return CASES.of(
        "squares",
        "square",
        () -> boards().flatMap(it -> squares(it, 0)),
        Facts::ofPosition,
        WrongRules::ofMoves);
  }

  /** The same, and the squares up to two off the edge of the emptier and the fuller boards. */
  public static Inputs<Case> everySquareAndBeyond() {
    Function<Case, Stream<Case>> around =
        it -> squares(it, it.grid().turns() < 2 || it.grid().isFull() ? 2 : 0);
    return CASES.of(
        "beyond",
        "square",
        () ->
            Stream.concat(
                boards().flatMap(around),
                boards().filter(it -> it.grid().turns() == 0).flatMap(BoardInputs::farOff)),
        Facts::ofPosition,
        WrongRules::ofSquares);
  }

  private static Stream<Case> farOff(Case it) {
    return Square.farOff(it.size())
        .boxed()
        .flatMap(far -> Stream.of(new Square(far, 0), new Square(0, far), new Square(far, far)))
        .map(it::at);
  }

  /** The moves of a few whole games, each on its own. */
  public static Inputs<Case> everyMoveOfSomeGames() {
    return CASES.of(
        "some moves",
        "move",
        () ->
            unfinished()
                .map(
                    it ->
                        Case.on(it.grid())
                            .at(
                                Square.of(
                                    Differences.squares(it.grid(), it.steps().get(0).after())
                                        .get(0),
                                    3)))
                .distinct()
                .sorted(Comparator.comparingInt(it -> it.grid().turns())),
        List::of,
        List::of);
  }

  public static Inputs<Case> typedText() {
    Stream<String> good = IntStream.range(0, 9).mapToObj(i -> Dialect.OBJECTS.entry(i, 3));
    Stream<String> others =
        Stream.of(
            "3 0", "0 7", "10 2", "2 10", "12 34", "-1 0", "0 -1", "1", "12", "a", "", "a b", "1 b",
            "a 1", "one two", "1.5 2", "1,2", "1 2 0", "1 2 a", "0 1 2 0");
    return CASES.of(
        "text",
        "input",
        () -> Stream.concat(good, others).map(Case::of),
        TypingFacts::ofCoordinates,
        List::of);
  }

  public static Inputs<Case> pairsOfMarks() {
    return CASES.of(
        "pairs",
        "pair",
        () -> Stream.of("XO", "OX", "A#", "xo").map(Case.of("")::by),
        List::of,
        List::of);
  }

  public static Inputs<Case> games() {
    return CASES.of(
        "games",
        "game",
        () -> Stream.concat(GAMES.whole().stream(), GAMES.withOtherMarks().stream()),
        TypingFacts::ofGame,
        List::of);
  }

  /** Games between X and O that are taken up part of the way through, or with O to move first. */
  public static Inputs<Case> gamesUnderWay() {
    return CASES.of(
        "under way",
        "game",
        () ->
            Stream.concat(
                GAMES.withOtherMarks().stream().filter(it -> it.mark() == 'O'), unfinished()),
        List::of,
        List::of);
  }

  private static Stream<Case> unfinished() {
    return GAMES.resumed().stream().filter(it -> !it.grid().isOver());
  }

  /**
   * The same games as {@link #games}, then some on a board with marks, and games of more players
   * and on larger boards.
   */
  public static Inputs<Case> matches() {
    List<Case> games = games().all();
    return CASES.of(
        "matches",
        "game",
        () ->
            Stream.of(
                    games.stream(),
                    unfinished().filter(it -> it.mark() == 'X'),
                    GAMES.ofAnyShape().stream())
                .flatMap(each -> each),
        TypingFacts::ofGame,
        List::of);
  }

  /** Every reachable position with the mark that is to move, those with least to search first. */
  public static Inputs<Case> everyPosition() {
    Comparator<Case> bySearch = Comparator.comparingLong(it -> Search.from(it.grid()).positions());
    return CASES.of(
        "positions",
        "position",
        () -> Grids.reachable().stream().map(Case::on).sorted(bySearch),
        Facts::ofSearch,
        WrongRules::ofSearch);
  }

  public static Inputs<Case> everyUnfinishedPosition() {
    return everyPosition().where(it -> !it.grid().isOver());
  }

  private static Stream<Case> boards() {
    return GRIDS.stream()
        .map(
            grid ->
                Stream.of("A#", "xo")
                    .filter(
                        marks -> marks.chars().anyMatch(mark -> grid.cells().indexOf(mark) >= 0))
                    .findFirst()
                    .map(Case.on(grid)::by)
                    .orElse(Case.on(grid)));
  }

  private static Stream<Case> withEachMark(Case it) {
    return "XO".indexOf(it.mark()) < 0
        ? Stream.of(it, it.by("" + it.marks().charAt(1) + it.mark()), it.by("XO"))
        : Stream.of(it.by("XO"), it.by("OX"));
  }

  private static Stream<Case> squares(Case it, int margin) {
    int side = it.size() + 2 * margin;
    ToIntFunction<Square> off =
        square -> distance(square.row(), it.size()) + distance(square.column(), it.size());
    return IntStream.range(0, side * side)
        .mapToObj(i -> new Square(i / side - margin, i % side - margin))
        .sorted(Comparator.comparingInt(off))
        .map(it::at);
  }

  private static int distance(int index, int size) {
    return Math.max(0, Math.max(-index, index - size + 1));
  }
}

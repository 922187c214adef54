package coach.tictactoe;

import coach.check.Fact;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the failing boards, squares and positions may have in common. */
final class Facts {
  private final List<Fact<Case>> list = new ArrayList<>();

  Facts when(String words, Predicate<Case> holds) {
    list.add(new Fact<>(words, holds));
    return this;
  }

  /** A fact and its opposite. */
  Facts either(String words, String opposite, Predicate<Case> holds) {
    return when(words, holds).when(opposite, holds.negate());
  }

  List<Fact<Case>> list() {
    return list;
  }

  /** For a method of a basics board. */
  static List<Fact<Case>> ofNineSquares() {
    Facts facts = new Facts().ofOutcome();
    facts.either("it is X's turn", "it is O's turn", it -> it.grid().toMove() == 'X');
    for (Line.Kind kind : Line.Kind.values()) {
      facts.when(
          "a " + kind.word() + " is won",
          it -> it.grid().wins().stream().anyMatch(line -> line.kind() == kind));
    }
    Line.all(3)
        .forEach(
            line ->
                facts.when("the board is won on " + line, it -> it.grid().wins().contains(line)));
    facts.when(
        "the board is won on a line other than the top row",
        it -> it.grid().wins().stream().anyMatch(line -> !line.equals(Line.all(3).get(0))));
    facts.when("two lines are won at once", it -> it.grid().wins().size() > 1);
    facts.when(
        "some line is all free",
        it -> Line.all(3).stream().anyMatch(line -> it.grid().free().containsAll(line.squares())));
    facts.when("there is an O on the board", it -> it.grid().cells().contains("O"));
    IntStream.range(0, 9)
        .forEach(
            i ->
                facts
                    .when(
                        "square " + i + " is the only free one",
                        it -> it.grid().free().equals(List.of(i)))
                    .either(
                        "square " + i + " is free",
                        "square " + i + " is taken",
                        it -> it.grid().isFree(i)));
    return facts.list;
  }

  /** For a method of a basics board and an index. */
  static List<Fact<Case>> ofIndex() {
    Facts facts = new Facts().ofSquare();
    facts.when("the square is null", it -> it.isOnBoard() && it.grid().at(it.index()) == Grid.NULL);
    facts.when(
        "the square holds \" \"", it -> it.isOnBoard() && it.grid().at(it.index()) == Grid.FREE);
    facts
        .when("the index is below 0", it -> it.index() < 0)
        .when("the index is above 8", it -> it.index() > 8);
    IntStream.rangeClosed(-2, 10)
        .forEach(i -> facts.when("the index is " + i, it -> it.index() == i));
    return facts.list;
  }

  static List<Fact<Case>> ofMove() {
    return Stream.concat(new Facts().ofMark().list.stream(), ofIndex().stream()).toList();
  }

  /** For a method of a Board and a Position. */
  static List<Fact<Case>> ofPosition() {
    Facts facts = new Facts().ofSquare().ofSize().ofMark();
    Map<String, BiPredicate<Integer, Integer>> values = new LinkedHashMap<>();
    values.put("is below 0", (value, size) -> value < 0);
    values.put("equals the board's size", Integer::equals);
    values.put("is too large", (value, size) -> value >= size);
    values.put("is 0", (value, size) -> value == 0);
    values.put("is the last one", (value, size) -> value == size - 1);
    values.forEach(
        (words, test) ->
            facts
                .when("the row " + words, it -> test.test(it.square().row(), it.size()))
                .when("the column " + words, it -> test.test(it.square().column(), it.size()))
                .when(
                    "the row " + words + " and the column is on the board",
                    it ->
                        test.test(it.square().row(), it.size())
                            && new Square(0, it.square().column()).isOn(it.grid()))
                .when(
                    "the column " + words + " and the row is on the board",
                    it ->
                        test.test(it.square().column(), it.size())
                            && new Square(it.square().row(), 0).isOn(it.grid()))
                .when(
                    "the row or the column " + words,
                    it ->
                        test.test(it.square().row(), it.size())
                            || test.test(it.square().column(), it.size())));
    return facts.when(
            "the row and the column differ", it -> it.square().row() != it.square().column())
        .list;
  }

  /** For a method of a whole Board. */
  static List<Fact<Case>> ofAnyBoard() {
    Facts facts = new Facts().ofOutcome().ofSize();
    facts.either(
        "the top left square is empty", "the top left square is taken", it -> it.grid().isFree(0));
    facts.when("the last square is empty", it -> it.grid().isFree(it.size() * it.size() - 1));
    Map<String, BiPredicate<Square, Integer>> edges = new LinkedHashMap<>();
    edges.put("the first row", (square, size) -> square.row() == 0);
    edges.put("the last row", (square, size) -> square.row() == size - 1);
    edges.put("the first column", (square, size) -> square.column() == 0);
    edges.put("the last column", (square, size) -> square.column() == size - 1);
    edges.forEach(
        (edge, holds) -> {
          Function<Case, Stream<Boolean>> onEdge =
              it ->
                  it.grid().free().stream()
                      .map(i -> holds.test(Square.of(i, it.size()), it.size()));
          facts.when(
              "all the empty squares are in " + edge,
              it -> !it.grid().isFull() && onEdge.apply(it).allMatch(on -> on));
          facts.either(
              edge + " has an empty square",
              edge + " is full",
              it -> onEdge.apply(it).anyMatch(on -> on));
        });
    return facts.list;
  }

  /** For a method of a Board and a mark. */
  static List<Fact<Case>> ofLines() {
    Facts facts = new Facts().ofSize().ofMark();
    facts.when("the board is full", it -> it.grid().isFull());
    facts.either(
        "the mark fills a line", "the mark fills no line", it -> it.lines().findAny().isPresent());
    for (Line.Kind kind : Line.Kind.values()) {
      facts.either(
          "the mark fills a " + kind.word(),
          "the mark fills no " + kind.word(),
          it -> it.fills(kind));
      String first =
          kind == Line.Kind.DIAGONAL
              ? "the diagonal from the top left"
              : "the first " + kind.word();
      String last =
          kind == Line.Kind.DIAGONAL
              ? "the diagonal from the top right"
              : "the last " + kind.word();
      Function<Case, IntStream> filled =
          it -> it.lines().filter(line -> line.kind() == kind).mapToInt(Line::number);
      facts.when("the mark fills " + first, it -> filled.apply(it).anyMatch(number -> number == 0));
      facts.when(
          "the mark fills " + last,
          it ->
              filled
                  .apply(it)
                  .anyMatch(number -> number == (kind == Line.Kind.DIAGONAL ? 1 : it.size() - 1)));
      facts.when(
          "the mark fills a " + kind.word() + " other than the first",
          it -> filled.apply(it).anyMatch(number -> number > 0));
      facts.when(
          "the mark has all but one square of a " + kind.word(), it -> nearlyFills(it, kind));
    }
    return facts.when(
            "the other mark fills a line", it -> it.grid().wins().size() > it.lines().count())
        .list;
  }

  /** For a player, or a search of the game tree. */
  static List<Fact<Case>> ofSearch() {
    return new Facts()
        .ofOutcome()
        .either("X is to move", "O is to move", it -> it.mark() == 'X')
        .either(
            "the player can win at once",
            "the player cannot win at once",
            it -> !Moves.finishing(it.grid(), it.mark()).isEmpty())
        .when(
            "the other player threatens to win",
            it -> !Moves.finishing(it.grid(), it.marks().charAt(1)).isEmpty())
        .when(
            "both players have a line to finish",
            it -> toFinish(it).map(Case::mark).distinct().count() == 2)
        .when("neither player has a line to finish", it -> toFinish(it).findAny().isEmpty())
        .when("a row can be finished", it -> toFinish(it).anyMatch(won -> won.fills(Line.Kind.ROW)))
        .when(
            "a column can be finished",
            it -> toFinish(it).anyMatch(won -> won.fills(Line.Kind.COLUMN)))
        .when(
            "a diagonal can be finished",
            it -> toFinish(it).anyMatch(won -> won.fills(Line.Kind.DIAGONAL)))
        .when("best play wins", it -> Search.from(it.grid()).value() > 0)
        .when("best play draws", it -> Search.from(it.grid()).value() == 0)
        .when("best play loses", it -> Search.from(it.grid()).value() < 0)
        .when("more than one square is empty", it -> it.grid().turns() < 8)
        .list;
  }

  /** The boards after each move with which either player would win, for the one who would. */
  private static Stream<Case> toFinish(Case it) {
    return Stream.of('X', 'O')
        .flatMap(
            mark ->
                Moves.finishing(it.grid(), mark).stream()
                    .map(i -> it.withGrid(it.grid().with(i, mark)).by("" + mark)));
  }

  private static boolean nearlyFills(Case it, Line.Kind kind) {
    return Line.all(it.size()).stream()
        .filter(line -> line.kind() == kind)
        .anyMatch(
            line -> line.squares().stream().filter(i -> it.grid().at(i) != it.mark()).count() == 1);
  }

  private Facts ofOutcome() {
    return when("the game is a draw", it -> it.grid().isDraw())
        .either("the board is full", "the board is not full", it -> it.grid().isFull())
        .when("the last free square won the game", it -> it.grid().isFull() && it.grid().isWon())
        .either("someone has won", "nobody has won", it -> it.grid().isWon())
        .either("the game is over", "the game is not over", it -> it.grid().isOver())
        .when("X has won", it -> it.grid().winner().equals(Optional.of("X")))
        .when("O has won", it -> it.grid().winner().equals(Optional.of("O")))
        .either("the board is empty", "the board has a mark on it", it -> it.grid().turns() == 0);
  }

  private Facts ofSquare() {
    return when("the square is off the board", it -> !it.isOnBoard())
        .when("the square is free", Case::isFree)
        .when("the square is taken", it -> it.isOnBoard() && !it.isFree())
        .when("the square holds an X", it -> it.isOnBoard() && it.grid().at(it.index()) == 'X')
        .when("the square holds an O", it -> it.isOnBoard() && it.grid().at(it.index()) == 'O')
        .when(
            "the square holds a mark other than X and O",
            it -> it.isOnBoard() && !it.isFree() && "XO".indexOf(it.grid().at(it.index())) < 0);
  }

  private Facts ofMark() {
    return when("the mark is X", it -> it.mark() == 'X')
        .when("the mark is O", it -> it.mark() == 'O')
        .when("the mark is a small letter", it -> Character.isLowerCase(it.mark()))
        .when("the mark is neither X nor O", it -> "XO".indexOf(it.mark()) < 0)
        .when("the mark is not X", it -> it.mark() != 'X');
  }

  Facts ofSize() {
    return when("the board is larger than 3×3", it -> it.size() > 3)
        .when("the board is larger than 5×5", it -> it.size() > 5);
  }
}

package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.InputChange;
import coach.check.Printed;
import coach.check.WrongRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The other questions that a learner's method may be answering, and ways to misread a board. */
final class WrongRules {
  private WrongRules() {}

  static List<InputChange<Case>> mixUps() {
    return List.of(
        new InputChange<>(
            "Rows and columns have changed places: your answer is right for the board flipped over.",
            it -> it.withGrid(transposed(it.grid()))),
        new InputChange<>(
            "X and O have changed places: your answer is right for the other mark.",
            it -> it.withGrid(swapped(it.grid()))));
  }

  static List<WrongRule<Case>> ofBoards() {
    return Stream.concat(
            questions().stream(), IntStream.range(0, 81).mapToObj(i -> shows(i / 9, i % 9)))
        .toList();
  }

  private static WrongRule<Case> shows(int place, int square) {
    return new WrongRule<>(
        "In the place of square " + place + ", you print square " + square + ".",
        it -> new Printed(it.grid().with(place, it.grid().at(square)).lines()));
  }

  private static List<WrongRule<Case>> questions() {
    return List.of(
        asks("is the board full?", it -> it.grid().isFull()),
        asks("has someone won?", it -> it.grid().isWon()),
        asks("has nobody won yet?", it -> !it.grid().isWon()),
        asks("is it a draw?", it -> it.grid().isDraw()),
        asks("is the game over?", it -> it.grid().isOver()),
        asks("is the board full and won as well?", it -> it.grid().isFull() && it.grid().isWon()),
        asks("is the board full, or not yet won?", it -> it.grid().isFull() || !it.grid().isWon()),
        asks("is the game still going on?", it -> !it.grid().isOver()),
        asks(
            "has someone won, with a square still free?",
            it -> it.grid().isWon() && !it.grid().isFull()),
        asks(
            "has X won, or is it a draw?",
            it -> it.grid().isOver() && !it.grid().winner().equals(Optional.of("O"))),
        asks("is any square taken?", it -> it.grid().turns() > 0),
        asks("is every square empty?", it -> it.grid().turns() == 0),
        asks("is the first square taken?", it -> !it.grid().isFree(0)),
        asks("is the first square empty?", it -> it.grid().isFree(0)),
        asks("is the last square taken?", it -> !it.grid().isFree(it.size() * it.size() - 1)),
        asks("how many squares are free?", it -> it.grid().free().size()),
        asks("how many squares hold an X?", it -> (it.grid().turns() + 1) / 2),
        asks("how many squares hold an O?", it -> it.grid().turns() / 2),
        asks("who moved last?", it -> it.marks().substring(1)),
        new WrongRule<>("You name the loser, not the winner.", it -> swapped(it.grid()).winner()));
  }

  static List<WrongRule<Case>> ofSquares() {
    return List.of(
        asks("is the square on the board?", Case::isOnBoard),
        asks("is the square free?", Case::isFree),
        asks("is the square taken?", it -> it.isOnBoard() && !it.isFree()));
  }

  static List<WrongRule<Case>> ofMoves() {
    return List.of(
        new WrongRule<>("The board that was passed in never changes.", Case::grid),
        new WrongRule<>(
            "You always place an X, whichever mark you are given.", it -> it.by("X").marked()),
        new WrongRule<>(
            "You always place an O, whichever mark you are given.", it -> it.by("O").marked()));
  }

  static List<WrongRule<Case>> ofLines() {
    List<WrongRule<Case>> wrongRules = new ArrayList<>();
    for (Line.Kind kind : Line.Kind.values()) {
      wrongRules.add(asks("does the mark fill a " + kind.word() + "?", it -> it.fills(kind)));
      wrongRules.add(
          asks(
              "does any mark at all fill a " + kind.word() + "?",
              it -> it.grid().wins().stream().anyMatch(line -> line.kind() == kind)));
      wrongRules.add(
          asks(
              "does the mark fill every " + kind.word() + "?",
              it ->
                  it.lines().filter(line -> line.kind() == kind).count()
                      == (kind == Line.Kind.DIAGONAL ? 2 : it.size())));
    }
    wrongRules.add(
        asks("is the mark on any square at all?", it -> it.grid().cells().indexOf(it.mark()) >= 0));
    return wrongRules;
  }

  static List<WrongRule<Case>> ofSearch() {
    return Stream.concat(otherSearches().stream(), WrongSearches.all()).toList();
  }

  private static List<WrongRule<Case>> otherSearches() {
    return List.of(
        new WrongRule<>(
            "You count every way to fill the board, as if play went on after a win.",
            it ->
                LongStream.rangeClosed(1, it.grid().free().size()).reduce(1, Math::multiplyExact)),
        new WrongRule<>(
            "You count every position on the way, and not only the finished games.",
            it -> Search.from(it.grid()).positions()),
        new WrongRule<>(
            "You always score the board for X, and not for the player who is to move.",
            it -> Search.from(it.grid()).value() * (it.mark() == 'X' ? 1 : -1)),
        new WrongRule<>(
            "You always score the board for O, and not for the player who is to move.",
            it -> Search.from(it.grid()).value() * (it.mark() == 'O' ? 1 : -1)));
  }

  private static WrongRule<Case> asks(String question, Function<Case, ?> answer) {
    return new WrongRule<>("Every answer of yours fits another question: " + question, answer);
  }

  private static Grid transposed(Grid grid) {
    int size = grid.size();
    return new Grid(
        size,
        grid.indices().mapToObj(i -> "" + grid.at(i % size * size + i / size)).collect(joining()));
  }

  private static Grid swapped(Grid grid) {
    return new Grid(
        grid.size(), grid.cells().replace('X', 'x').replace('O', 'X').replace('x', 'O'));
  }
}

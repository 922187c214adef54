package coach.tictactoe;

import coach.check.Fact;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the failing typed lines, turns and games may have in common. */
final class TypingFacts {
  private TypingFacts() {}

  static List<Fact<Case>> ofNumber() {
    return new Facts()
        .either(
            "the text is a number",
            "the text is not an int",
            it -> TypedLine.number(it).isPresent())
        .when("there are spaces around the number", it -> it.text().matches(" +\\d+ *|\\d+ +"))
        .when("the text is empty or blank", it -> it.text().isBlank())
        .when("the number is negative", it -> it.text().matches("-\\d+"))
        .when(
            "the number does not fit in an int",
            it -> it.text().matches("-?\\d+") && TypedLine.number(it).isEmpty())
        .when("the number has more than one digit", it -> it.text().matches(" *\\d{2,} *"))
        .when("the number is not from 1 to 9", it -> it.text().matches(" *(-\\d+|0|\\d{2,}) *"))
        .when("the text is longer than one character", it -> it.text().length() > 1)
        .list();
  }

  static List<Fact<Case>> ofCoordinates() {
    return new Facts()
        .either(
            "the line is two whole numbers",
            "the line is not two whole numbers",
            it -> it.text().matches("-?\\d+ -?\\d+"))
        .when("the line has fewer than two parts", it -> !it.text().contains(" "))
        .when("the line has more than two parts", it -> it.text().matches(".* .* .*"))
        .when("the line does not have exactly two parts", it -> !it.text().matches("\\S+ \\S+"))
        .when("a part is not a whole number", it -> !it.text().matches("-?\\d+( -?\\d+)*"))
        .when("a number is negative", it -> it.text().contains("-"))
        .when("a number has more than one digit", it -> it.text().matches(".*\\d\\d.*"))
        .when(
            "the position is off the board",
            it -> it.text().matches("-?\\d+ -?\\d+") && !it.text().matches("[0-2] [0-2]"))
        .list();
  }

  static List<Fact<Case>> ofTurn() {
    Facts facts = ofEntries().either("it is X's turn", "it is O's turn", it -> it.mark() == 'X');
    IntStream.rangeClosed(1, 9)
        .forEach(
            i ->
                facts.when(
                    "the move is " + i,
                    it -> it.steps().get(it.steps().size() - 1).typed().equals("" + i)));
    return facts.list();
  }

  static List<Fact<Case>> ofGame() {
    return ofEntries()
        .ofSize()
        .either("someone wins", "the game is a draw", it -> it.end().isWon())
        .either(
            "the board fills up",
            "the game is won before the board is full",
            it -> it.end().isFull())
        .when("the first player wins", it -> it.end().winner().equals(Optional.of("" + it.mark())))
        .when(
            "a player other than the first wins",
            it -> it.end().winner().filter(mark -> mark.charAt(0) != it.mark()).isPresent())
        .when("X wins", it -> it.end().winner().equals(Optional.of("X")))
        .when("O wins", it -> it.end().winner().equals(Optional.of("O")))
        .when("there are more than two players", it -> it.marks().length() > 2)
        .when("the marks are not X and then O", it -> !it.marks().equals("XO"))
        .when("the board has marks on it at the start", it -> it.grid().turns() > 0)
        .when("the game is already over at the start", it -> it.grid().isOver())
        .list();
  }

  private static Facts ofEntries() {
    return new Facts()
        .when("there is a bad entry", it -> it.steps().stream().anyMatch(Step::isBad))
        .when("a taken square is typed", it -> has(it, Step.Kind.TAKEN))
        .when("a square off the board is typed", it -> has(it, Step.Kind.OFF_THE_BOARD))
        .when("an empty line is typed", it -> has(it, Step.Kind.EMPTY))
        .when(
            "a line is typed that names no square",
            it -> has(it, Step.Kind.TEXT) || has(it, Step.Kind.EMPTY))
        .when(
            "a square is typed that is taken or off the board",
            it -> has(it, Step.Kind.TAKEN) || has(it, Step.Kind.OFF_THE_BOARD))
        .when(
            "one bad entry follows another",
            it -> it.steps().stream().filter(Step::isBad).count() > 1)
        .when(
            "there are three bad entries in a row",
            it -> it.steps().stream().filter(Step::isBad).count() > 2);
  }

  private static boolean has(Case it, Step.Kind kind) {
    return it.steps().stream().anyMatch(step -> step.kind() == kind);
  }
}

package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.Exhibit;
import coach.check.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** What differs between a game of the basics track and one made of objects. */
enum Dialect {
  BASICS(
      "Please enter 1-9:",
      "Congratulations %s!",
      "Congratulations (.?|null|Optional.*)!",
      "Cat's Game!"),
  OBJECTS(
      "Enter coordinates with two numbers separated by a single space.",
      "Game over. %s won!",
      "Game over\\. .* won!",
      "Game over. It's a draw. Play again.");

  final String prompt;
  private final String win;
  private final Pattern anyWin;
  private final String draw;

  @SuppressWarnings("ImmutableEnumChecker") // It only spares drawing a board again for each game.
  private final Map<Grid, List<String>> drawn = new ConcurrentHashMap<>();

  Dialect(String prompt, String win, String anyWin, String draw) {
    this.prompt = prompt;
    this.win = win;
    this.anyWin = Pattern.compile(anyWin);
    this.draw = draw;
  }

  String verdict(Grid end) {
    return end.winner().map(mark -> win.replace("%s", mark)).orElse(draw);
  }

  boolean isVerdict(String line) {
    return isDraw(line) || (line.endsWith("!") && anyWin.matcher(line).matches());
  }

  boolean isDraw(String line) {
    return line.equals(draw);
  }

  List<String> board(Grid grid) {
    return drawn.computeIfAbsent(grid, this == BASICS ? Grid::lines : Grid::plainLines);
  }

  /** What a player types for a square. */
  String entry(int index, int size) {
    return this == BASICS ? String.valueOf(index + 1) : index / size + " " + index % size;
  }

  List<String> offTheBoard(int size) {
    return this == BASICS
        ? List.of("10", "0", "-1")
        : List.of(size + " 0", "0 " + size, "-1 0", "0 -1");
  }

  List<String> text() {
    return this == BASICS ? List.of("a") : List.of("a b", "1");
  }

  /** The input as Java for {@code kata shell}, and as a picture. */
  Exhibit exhibit(Case it) {
    String sketch = Drawing.sketch(it.grid());
    String typing =
        it.steps().stream()
            .map(step -> Values.show(step.typed()))
            .collect(joining(", ", "typing(", ")"));
    Map<String, String> terms = new HashMap<>();
    terms.put("board", "board(\"" + sketch.replace("/", "\", \"") + "\")");
    terms.put("index", String.valueOf(it.index()));
    terms.put("p", "new Position" + it.square());
    terms.put("size", String.valueOf(it.size()));
    terms.put("n", String.valueOf(it.size()));
    terms.put(
        "mark",
        Values.show(this == BASICS ? (Object) String.valueOf(it.mark()) : (Object) it.mark()));
    terms.put("toMove", Values.show(it.mark()));
    terms.put("other", Values.show(it.marks().charAt(it.marks().length() - 1)));
    terms.put("input", Values.show(it.text()));
    terms.put(
        "in",
        it.steps().isEmpty() && !it.grid().isOver()
            ? "typing(" + Values.show(it.text()) + ")"
            : typing);
    terms.put("players", "humans(\"" + it.marks() + "\", " + typing + ")");
    boolean startsEmpty = !it.steps().isEmpty() && it.grid().turns() == 0;
    return new Exhibit(
        terms,
        "board",
        startsEmpty ? "" : it.grid().toString(),
        Drawing.sketch(it.end()) + (it.isOnBoard() ? "@" + it.index() : ""));
  }
}

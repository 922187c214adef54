package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.Values;
import coach.result.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
      "Game over[.] .* won!",
      "Game over. It's a draw. Play again.");

  final String prompt;
  private final String win;
  private final Pattern anyWin;
  private final String draw;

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

  /** Quick, and never wrongly false. */
  boolean mayHoldVerdict(String text) {
    return text.indexOf('!') >= 0 || text.contains(draw);
  }

  boolean isDraw(String line) {
    return line.equals(draw);
  }

  List<String> board(Grid grid) {
    return this == BASICS ? grid.lines() : grid.plainLines();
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
  Input describe(String call, Case it) {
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
    terms.put("switch", it.mark() == 'O' ? "game.switchTurn();\n" : "");
    terms.put(
        "marks",
        it.grid()
            .indices()
            .filter(i -> !it.grid().isFree(i))
            .mapToObj(
                i ->
                    "game.board().set(new Position"
                        + Square.of(i, it.size())
                        + ", '"
                        + it.grid().at(i)
                        + "');\n")
            .collect(joining()));
    terms.put("players", "humans(\"" + it.marks() + "\", " + typing + ")");
    boolean startsEmpty = !it.steps().isEmpty() && it.grid().turns() == 0;
    Input.Picture board =
        new Input.Picture(
            "board",
            List.of(Drawing.sketch(it.end()).split("/", -1)),
            it.isOnBoard() ? it.index() : -1,
            startsEmpty ? "" : it.grid().toString());
    boolean isCleanGame = !it.steps().isEmpty() && it.steps().stream().noneMatch(Step::isBad);
    List<String> typed =
        it.steps().isEmpty() ? List.of(it.text()) : it.steps().stream().map(Step::typed).toList();
    terms.put("order", it.marks());
    return new Input(call, terms, board, new Input.Typing(typed, isCleanGame), Input.Then.NOTHING);
  }
}

package tictactoe.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

record Position(Map<Cell, String> marks, Position previous) {
  record Cell(int row, int col) {
    Cell plus(Cell step, int times) {
      return new Cell(row + step.row * times, col + step.col * times);
    }
  }

  static final List<Cell> STEPS =
      List.of(new Cell(0, 1), new Cell(1, 0), new Cell(1, 1), new Cell(1, -1));

  String next() {
    return marks.size() % 2 == 0 ? "X" : "O";
  }

  Optional<Position> play(int col) {
    return IntStream.of(6, 5, 4, 3, 2, 1)
        .mapToObj(row -> new Cell(row, col))
        .filter(cell -> !marks.containsKey(cell))
        .findFirst()
        .map(this::with);
  }

  private Position with(Cell cell) {
    var copy = new HashMap<>(marks);
    copy.put(cell, next());
    return new Position(copy, this);
  }

  Optional<String> winner() {
    return marks.keySet().stream()
        .filter(cell -> STEPS.stream().anyMatch(step -> isLine(cell, step)))
        .map(marks::get)
        .findAny();
  }

  private boolean isLine(Cell from, Cell step) {
    return IntStream.range(1, 4)
        .allMatch(i -> marks.get(from).equals(marks.get(from.plus(step, i))));
  }

  Optional<String> result() {
    return winner().map(mark -> mark + " wins")
        .or(() -> marks.size() == 42 ? Optional.of("draw") : Optional.empty());
  }

  @Override
  public String toString() {
    return IntStream.rangeClosed(1, 6)
        .mapToObj(row -> IntStream.rangeClosed(1, 7)
            .mapToObj(col -> marks.getOrDefault(new Cell(row, col), "."))
            .collect(Collectors.joining()))
        .collect(Collectors.joining("\n"));
  }
}

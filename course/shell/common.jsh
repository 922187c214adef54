import coach.tictactoe.Grid;
import static tictactoe.basics.TicTacToe.*;
String[] squares(String... rows) { return Grid.of(rows).squares(); }
Board newBoard(String... rows) {
  Board board = new Board(rows.length);
  Grid marks = Grid.of(rows);
  marks.indices().filter(i -> !marks.isFree(i)).forEach(i -> board.set(new Position(i / rows.length, i % rows.length), marks.at(i)));
  return board;
}
void show(String[] board) { System.out.println(Grid.read(board)); }
void show(Board shown) {
  int size = shown.size();
  StringBuilder cells = new StringBuilder();
  for (int i = 0; i < size * size; i++) cells.append(shown.get(new Position(i / size, i % size)));
  System.out.println(new Grid(size, cells.toString()));
}

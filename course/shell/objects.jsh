Board newBoard(String... rows) {
  String squares = coach.tictactoe.pictures.TypedBoard.of(rows).cells();
  Board made = new Board(rows.length);
  for (int row = 0; row < rows.length; row++) {
    for (int column = 0; column < rows.length; column++) {
      char mark = squares.charAt(row * rows.length + column);
      if (mark != Grid.FREE) made.set(new Position(row, column), mark);
    }
  }
  return made;
}
// Each track has its own. Nothing of ours calls it, so that it can be dropped.
Board board(String... rows) { return newBoard(rows); }
Grid grid(Board board) {
  StringBuilder cells = new StringBuilder();
  for (int i = 0; i < board.size() * board.size(); i++) cells.append(board.get(new Position(i / board.size(), i % board.size())));
  return new Grid(board.size(), cells.toString());
}
List<Player> humans(String marks, Scanner in) {
  return marks.chars().mapToObj(mark -> (Player) new HumanPlayer((char) mark, in)).toList();
}

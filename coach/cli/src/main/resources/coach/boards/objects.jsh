Board board(String... rows) {
  String squares = coach.notebook.TypedBoard.of(rows).cells();
  Board board = new Board(rows.length);
  for (int row = 0; row < rows.length; row++) {
    for (int column = 0; column < rows.length; column++) {
      char mark = squares.charAt(row * rows.length + column);
      if (mark != Grid.FREE) board.set(new Position(row, column), mark);
    }
  }
  return board;
}
Grid grid(Board board) {
  StringBuilder cells = new StringBuilder();
  for (int i = 0; i < board.size() * board.size(); i++) cells.append(board.get(new Position(i / board.size(), i % board.size())));
  return new Grid(board.size(), cells.toString());
}
List<Player> humans(String marks, Scanner in) {
  return marks.chars().mapToObj(mark -> (Player) new HumanPlayer((char) mark, in)).toList();
}

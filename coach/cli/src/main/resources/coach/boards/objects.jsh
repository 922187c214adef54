Board board(String... rows) {
  Board board = new Board(rows.length);
  for (int row = 0; row < rows.length; row++) {
    for (int column = 0; column < rows.length; column++) {
      if (rows[row].charAt(column) != '.') board.set(new Position(row, column), rows[row].charAt(column));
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

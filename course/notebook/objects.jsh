Board boardOf(Grid grid) { return newBoard(String.join("/", grid.plainLines()).replace(" ", "").replace('_', '.').split("/")); }
Output show(Board board, List<Position> squares) {
  return Pictures.board(grid(board), squares.stream().mapToInt(p -> p.row() * board.size() + p.column()).toArray());
}
Output show(Board board) { return Pictures.board(grid(board)); }
Output show(List<Board> boards) { return Pictures.boards(boards.stream().map(board -> grid(board)).toList()); }
Output label(Board board, Function<Position, ?> label) {
  return Pictures.labelled(grid(board), i -> label.apply(new Position(i / board.size(), i % board.size())));
}
Output tree(Board board, BiFunction<Board, Character, ?> caption) {
  return Tree.from(grid(board), grid -> caption.apply(boardOf(grid), grid.toMove()));
}
ToIntFunction<Grid> player(Function<Character, Player> maker) {
  return grid -> {
    Position p = maker.apply(grid.toMove()).getPosition(boardOf(grid));
    return p.row() * 3 + p.column();
  };
}

String[] board(String... rows) { return coach.notebook.TypedBoard.squares(rows); }
Grid grid(String[] board) { return coach.notebook.TypedBoard.read(board); }

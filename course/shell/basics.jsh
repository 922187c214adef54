String[] board(String... rows) { return coach.tictactoe.pictures.TypedBoard.squares(rows); }
// Its parameter is not called board. With that name, JShell refuses a Board that is defined again.
Grid grid(String[] marks) { return coach.tictactoe.pictures.TypedBoard.read(marks); }

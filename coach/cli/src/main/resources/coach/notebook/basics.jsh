Output show(String[] board, int... squares) { return Pictures.board(grid(board), squares); }
Output label(String[] board, IntFunction<?> label) { return Pictures.labelled(grid(board), label); }

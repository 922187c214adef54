Output show(String[] board, int... squares) { return Pictures.board(Grid.read(board), squares); }
Output label(String[] board, IntFunction<?> label) { return Pictures.labelled(Grid.read(board), label); }

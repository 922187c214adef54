Output show(String[] marks, int... squares) { return Pictures.board(TypedBoard.read(marks), squares); }
Output label(String[] marks, IntFunction<?> caption) { return Pictures.labelled(TypedBoard.read(marks), caption); }

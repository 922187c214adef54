String[] board(String... rows) { return Grid.of(rows).squares(); }
Grid grid(String[] board) { return Grid.read(board); }

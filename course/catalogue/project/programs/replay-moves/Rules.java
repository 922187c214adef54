package tictactoe.project;

class Rules {
  static boolean won(char[][] board, char who) {
    for (int col = 0; col < 7; col++) {
      for (int row = 0; row < 6; row++) {
        if (walk(board, who, col, row, 1, 0) || walk(board, who, col, row, 0, 1)
            || walk(board, who, col, row, 1, 1) || walk(board, who, col, row, -1, 1)) {
          return true;
        }
      }
    }
    return false;
  }

  static boolean walk(char[][] board, char who, int col, int row, int dc, int dr) {
    int streak = 0;
    for (; col >= 0 && col < 7 && row < 6; col += dc, row += dr) {
      if (board[col][row] == who) {
        streak++;
      } else {
        streak = 0;
      }
      if (streak == 4) {
        return true;
      }
    }
    return false;
  }
}

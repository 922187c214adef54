import static tictactoe.basics.TicTacToe.*;
void show(String[] board) { System.out.println(grid(board)); }

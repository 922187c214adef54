import static tictactoe.basics.TicTacToe.*;
String[] board(String... rows) { return Grid.of(rows).squares(); }
void show(String[] board) { System.out.println(Grid.read(board)); }

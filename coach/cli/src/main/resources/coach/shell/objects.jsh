import tictactoe.objects.*;
void show(Board board) { System.out.println(grid(board)); }

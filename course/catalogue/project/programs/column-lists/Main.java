package tictactoe.project;

import java.util.Scanner;
import java.util.Stack;

public class Main {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    Grid grid = new Grid();
    Stack<Integer> played = new Stack<>();
    char current = 'X';
    String ending = null;
    System.out.println("Connect 4. A . is an empty square, the players are X and O.");
    while (ending == null) {
      System.out.println(grid);
      System.out.print(current + "> ");
      String entry = keyboard.nextLine().trim();
      int x = entry.matches("\\d") ? Integer.parseInt(entry) - 1 : -1;
      if (entry.equals("undo") && !played.empty()) {
        current = grid.removeTop(played.pop());
        System.out.println("Took back " + current + "'s move.");
      } else if (!grid.hasRoom(x)) {
        System.out.println("invalid entry");
      } else {
        grid.add(x, current);
        played.push(x);
        if (grid.topMakesLine(x)) {
          ending = "*** " + current + " wins ***";
        } else if (grid.full()) {
          ending = "*** draw ***";
        }
        current = current == 'X' ? 'O' : 'X';
      }
    }
    System.out.println(grid);
    System.out.println(ending);
    System.out.println("Bye...");
    keyboard.close();
    System.exit(0);
  }
}

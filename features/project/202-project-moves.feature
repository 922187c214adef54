Feature: Take turns
  Let X and O move in turn, with X first. Each types one line: a column,
  from 1 to 7. The mark falls to the lowest empty square of that column.
  Print the board after each move. For now every entry is good, and the game
  need never end.

  New in Java: planning in words. Before any code, write the steps as
  comments, as you would tell them to a friend. For a shop's till:

      // Start with a total of nothing.
      // Again and again: read a price, add it, and show the total.

  Which steps happen once, and which again and again? What must be kept
  from one round to the next? Then put Java below one comment at a time,
  and run it after each.

  Make one Scanner, once, and read a whole line for each entry:

      Scanner in = new Scanner(System.in); // import java.util.Scanner;
      String line = in.nextLine();
      int number = Integer.parseInt(line.trim());
      String[] words = line.trim().split(" +"); // if a line has several

  People count from 1, and arrays from 0. A prompt is free, in any words.
  To stop a game that never ends, press Ctrl-C.

  Scenario: The players take turns
    When the players type "1", "1", "1"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      X . . . . . .
      O . . . . . .
      X . . . . . .
      """
    And the program waits for another entry

Feature: Print a board of any size
  Question 4: how do you show a board when you do not know its size? In
  Board.java, write print, which prints one line for each row. Put one space
  between the squares of a row, like this: "X _ O".

  New in Java: joining pieces in a loop. Start with an empty string, and add
  to it with +=. Writing text += piece is short for text = text + piece.
  Three pieces need only two separators, so one piece must go without.

      int[] date = {2030, 12, 25};
      String text = "";
      for (int i = 0; i < date.length; i++) {
        if (i > 0) {
          text += "-";
        }
        text += date[i];
      }
      System.out.println(text); // prints 2030-12-25

  With one loop inside another, it matters where a statement stands. In the
  outer loop, it runs once for each row. In the inner loop, it runs once for
  each square. Where should a line be started, and where printed?

  Your loops give you two numbers, but get takes a Position. Make one on the
  spot: new Position(row, column) can go wherever a Position is wanted.

  Beware of adding two chars. Java treats them as numbers, unless there is a
  String on one side of the +.

      System.out.println('A' + ' '); // prints 97
      System.out.println("" + 'A' + ' ' + 'B'); // prints A B

  Scenario: Each row is one line
    Given a new board of size 3
    When X is set at (0, 2)
    And the board is printed
    Then the output is
      """
      _ _ X
      _ _ _
      _ _ _
      """

  Scenario: Every square appears in its own place
    Given the board
      | X | X | O |
      | O | O | X |
      | X | O | X |
    When the board is printed
    Then the output is
      """
      X X O
      O O X
      X O X
      """
    And the board is unchanged

  Scenario: A larger board has more lines, and longer ones
    Given the board
      | X |   |   | O |
      |   |   |   |   |
      |   | X |   |   |
      |   |   |   |   |
    When the board is printed
    Then the output is
      """
      X _ _ O
      _ _ _ _
      _ X _ _
      _ _ _ _
      """

Feature: Display the board
  Write displayBoard, so that the players can see the game. The board is an
  array of nine strings, read row by row. Print five lines: three rows like
  " X | O | X ", with "-----------" (11 dashes) between one row and the
  next. A free square holds one space, and is printed like any other.

  New in Java: arrays. An array keeps several values, its elements, under
  one name. Each element has a number, its index, and the first index is 0,
  not 1.

      String[] days = {"Mon", "Tue", "Wed"};
      System.out.println(days[0]); // prints Mon
      System.out.println(days[2]); // prints Wed

  System.out.println prints its text and ends the line. To build that text
  from pieces, join them with +. Java adds no spaces of its own: you get
  just those that you put between the quotes.

      String[] days = {"Mon", "Tue", "Wed"};
      System.out.println("From " + days[0] + " to " + days[2] + ".");

  That prints:

    From Mon to Wed.

  You do not make the board yourself. The first line of your method ends in
  (String[] board). That is a parameter: a variable that whoever calls the
  method has already filled in. If this is new, features/start.md reads such
  a line word by word. These are the board's indices:

     0 | 1 | 2
    -----------
     3 | 4 | 5
    -----------
     6 | 7 | 8

  Scenario: Nine squares become three rows
    When I display {"X", " ", "O", " ", "X", " ", "O", " ", "X"}
    Then it prints
      """
       X |   | O
      -----------
         | X |
      -----------
       O |   | X
      """

  Scenario: An empty board is all lines and spaces
    Given an empty board
    When I display the board
    Then it prints
      """
         |   |
      -----------
         |   |
      -----------
         |   |
      """

  Scenario: Every square appears in its own place
    Given the board
      | X | X | O |
      | O | O | X |
      | X | O | X |
    When I display the board
    Then it prints
      """
       X | X | O
      -----------
       O | O | X
      -----------
       X | O | X
      """
    And the board is unchanged

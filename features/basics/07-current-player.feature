Feature: Whose turn is it?
  X goes first, and then the players take turns. Write currentPlayer, which
  returns "X" if an even number of turns has been played, and "O" (the
  capital letter) if the number is odd.

  New in Java: the remainder. The operator % gives what is left over after a
  division. A remainder of 0 means that the division came out exactly.

      int eggs = 15;
      int boxes = eggs / 6; // 2: dividing ints drops the fraction
      int loose = eggs % 6; // 3
      boolean allPacked = eggs % 6 == 0; // false

  To choose between two values, write a condition, then ?, the value for
  true, a colon, and the value for false.

      int degrees = 8;
      String wear = degrees < 15 ? "coat" : "shirt"; // "coat"

  Scenario: O answers the first move
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    Then the current player is O

  Scenario: X starts
    Given an empty board
    Then the current player is X

  Scenario: After an even number of turns it is X again
    Given the board
      | O | X |   |
      |   | X |   |
      |   | O |   |
    Then the current player is X

  Scenario: Asking does not use up a turn
    Given the board
      | X | O |   |
      |   | X |   |
      |   |   |   |
    Then the current player is O
    And the current player is O
    And the board is unchanged

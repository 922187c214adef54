Feature: Is the game over?
  Write isOver, which returns true if someone has won or the game is a draw,
  and false otherwise.

  New in Java: naming the parts of a condition. Keep the answer of each call
  in a boolean with a good name, and the last line reads like the rule that
  it stands for.

      static boolean mayRide(int height, String companion) {
        boolean tallEnough = height >= 120;
        boolean withParent = companion.equals("parent");
        return tallEnough || withParent;
      }

  There is no need for an if that returns true in one branch and false in
  the other. The condition is a boolean already, so return it.

  Before you write a loop, look through the methods that you have.

  Scenario: A win ends the game, even with squares to spare
    Given the board
      | X | O | O |
      | X |   |   |
      | X |   |   |
    Then the game is over

  Scenario: A win by O ends it too
    Given the board
      | X | X |   |
      | O | O | O |
      | X |   |   |
    Then the game is over

  Scenario: A draw ends the game
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then the game is over

  Scenario: One free square keeps the game going
    Given the board
      | X | O | X |
      | O | X | X |
      | O | O |   |
    Then the game is not over
    And the board is unchanged

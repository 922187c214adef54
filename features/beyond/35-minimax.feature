Feature: Who wins with best play?
  In GameTree.java, write value, which tells how the game ends for toMove if
  both sides play their best: 1 for a win, 0 for a draw and -1 for a loss.
  On a finished board, it tells how the game did end for toMove. Leave the
  board as it was.

  New in Java: minimax, which is recursion with two sides. Take a simpler
  game. Two players take one or two stones from a pile in turn, and whoever
  takes the last stone wins. For the player who is about to move:

    0 stones: -1, since the other player has just taken the last
    1 stone:   1, by leaving 0, which is -1 for the other player
    2 stones:  1, by leaving 0 again
    3 stones: -1, since leaving 1 or 2 is 1 for the other player
    4 stones:  1, by leaving 3

  Each line is worked out from those above it, by two rules. What is good
  for the other player is just as bad for you, so turn their value round
  with a minus sign. Of all your moves, you will pick the best. Math.max
  gives the larger of two numbers. Here is the line for 4 stones:

      int theirsWithThree = -1;
      int theirsWithTwo = 1;
      int mine = Math.max(-theirsWithThree, -theirsWithTwo); // 1

  In tic-tac-toe there is no table to look their value up in. But you are
  writing a method that can tell you, for the board after your move. As in
  countGames, it needs cases that answer without asking again.

  Tic-tac-toe has more than two moves to choose from. To find the largest of
  many numbers, start with the lowest possible, and keep the best so far.

      int[] rolls = {3, 5, 2};
      int highest = 1; // no die shows less
      for (int roll : rolls) {
        highest = Math.max(highest, roll);
      }

  The game also has more ways to end. Mind the order in which you test for
  those: a full board may also be a won one.

  Scenario: O can win at once
    Given the board
      | X | O | X |
      | O | O | X |
      | X |   |   |
    Then the value for O is 1

  Scenario: X has already won, so O has lost
    Given the board
      | X | X | X |
      | O | O | X |
      | O |   |   |
    Then the value for O is -1

  Scenario: One move loses and one draws, so best play draws
    Given the board
      | X | O | X |
      | X | O | O |
      |   | X |   |
    Then the value for O is 0
    And the board is unchanged

  Scenario: O cannot block two threats
    Given the board
      | X |   | X |
      |   | O |   |
      | O |   | X |
    Then the value for O is -1

  Scenario: One weak reply, and X can force a win
    Given the board
      | X | O |   |
      |   |   |   |
      |   |   |   |
    Then the value for X is 1

  Scenario: With best play, tic-tac-toe is a draw
    Given the board
      |   |   |   |
      |   |   |   |
      |   |   |   |
    Then the value for X is 0

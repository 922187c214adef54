Feature: Count every possible game
  How many different games of tic-tac-toe are there? In GameTree.java, write
  countGames, which counts the ways to play on from a board when it is the
  turn of toMove. A game that is over, by a win or a full board, counts as
  1. Leave the board as it was.

  New in Java: recursion. A method may call itself, to solve a smaller
  problem of the same kind. In how many ways can you climb a staircase,
  taking one or two steps at a time? Your first stride is one step or two,
  and what remains is a shorter staircase.

      static long waysUp(int steps) {
        if (steps <= 1) {
          return 1;
        }
        return waysUp(steps - 1) + waysUp(steps - 2);
      }

  Each call has its own parameters and variables, and waits for the answers
  of the calls that it makes:

    waysUp(3) = waysUp(2) + waysUp(1)
    waysUp(2) = waysUp(1) + waysUp(0) = 1 + 1 = 2
    waysUp(3) = 2 + 1 = 3

  Two things make it work. There is a base case, which is answered with no
  further call. Every other call comes closer to it. If either is missing,
  the calls pile up until Java throws a StackOverflowError.

  Do not try to follow every call in your head. Suppose that the smaller
  answers are right, and ask only how to combine them. The type long is like
  int, with room for much larger numbers.

  Scenario: Two free squares can be played out in two ways
    Given the board
      | X | O | X |
      | O | O | X |
      | X |   |   |
    Then there are 2 games with O to move

  Scenario: A won game is over, even with squares to spare
    Given the board
      | X | X | X |
      | O | O | X |
      | O |   |   |
    Then there is 1 game with O to move

  Scenario: Three squares have six orders, but a win cuts two down to one
    Given the board
      | X | O | X |
      | O | O | X |
      |   |   |   |
    Then there are 5 games with X to move
    And the board is unchanged

  Scenario: A win by O ends the game too
    Given the board
      | X | X |   |
      | O | O | O |
      | X |   |   |
    Then there is 1 game with X to move

  Scenario: Every game there is
    Given the board
      |   |   |   |
      |   |   |   |
      |   |   |   |
    Then there are 255168 games with X to move

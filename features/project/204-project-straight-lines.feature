Feature: Lines across and down
  End the game when a player has four or more in a row, across or straight
  down. That player wins. Print the board with the last move on it, and
  below it a line with "X wins" or "O wins". Then the program ends.

  New in Java: a method that answers a question. Give it a boolean to
  return, and the loop that plays the game stays easy to read:

      static boolean hasPair(int[] dice) {
        for (int i = 0; i + 1 < dice.length; i++) {
          if (dice[i] == dice[i + 1]) {
            return true;
          }
        }
        return false;
      }

  Look at where that loop stops. It reads one place ahead, so it must end
  one place early. Edges are where searches go wrong, so draw your board on
  paper, and try your idea with a finger in each corner.

  You can search the whole board after each move, or only around the last
  mark. That mark may have filled a gap in the middle of a line.

  A program ends when main does. A return in main ends it at once, and
  System.exit(0) does so from anywhere.

  Scenario: The line goes across
    When the players type "4", "7", "3", "5", "2", "5", "1"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . O . .
      X X X X O . O
      """
    And a line has "X wins"
    And the program ends

  Scenario: The line goes straight down
    When the players type "1", "1", "5", "1", "4", "1", "7", "1"
    Then the last board is
      """
      . . . . . . .
      O . . . . . .
      O . . . . . .
      O . . . . . .
      O . . . . . .
      X . . X X . X
      """
    And a line has "O wins"
    And the program ends

  Scenario: A near miss ends nothing
    When the players type "1", "7", "2", "7", "4", "7", "5"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . O
      . . . . . . O
      X X . X X . O
      """
    And the program waits for another entry

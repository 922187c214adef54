Feature: Lines along a diagonal
  A line of four or more along a diagonal ends the game too, in just the
  same way. There are two kinds: down to the right, and down to the left.

  New in Java: turning a difference into a parameter. If you are about to
  copy some code and change two things in it, those two things could be
  parameters. Then there is one piece of code to get right:

      static int sum(int[] numbers, int from, int step) {
        int total = 0;
        for (int i = from; i >= 0 && i < numbers.length; i += step) {
          total += numbers[i];
        }
        return total;
      }

  That one method walks forwards, backwards, or over every other number.
  It tests that an index is on the array before it uses it: && stops at
  the first thing that is false.

  Copying works too. If you do, check each copy against a drawing.

  Scenario: The line goes down to the right
    When the players type "4", "1", "1", "3", "3", "1", "2", "2", "2"
    And then they type "2", "1"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      X O . . . . .
      O X . . . . .
      X O X . . . .
      O X O X . . .
      """
    And a line has "X wins"
    And the program ends

  Scenario: The line goes down to the left
    When the players type "2", "1", "4", "2", "4", "4", "7", "3", "3"
    And then they type "3", "7", "4"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . O . . .
      . . O O . . .
      . O X X . . X
      O X O X . . X
      """
    And a line has "O wins"
    And the program ends

  Scenario: A near miss ends nothing
    When the players type "1", "2", "7", "3", "2", "3", "3"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . X . . . .
      . X O . . . .
      X O O . . . X
      """
    And the program waits for another entry

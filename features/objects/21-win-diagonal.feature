Feature: Win by a diagonal
  Question 6: has a mark filled a diagonal? In Board.java, write
  winDiagonal, which is true if the mark fills either of the two lines that
  run from corner to corner. It must work on a board of any size.

  New in Java: arithmetic in an index. An index can be calculated, so one
  loop variable can lead to several places. This loop walks in from both
  ends of a word at once.

      char[] word = {'l', 'e', 'v', 'e', 'l'};
      boolean sameBackwards = true;
      for (int i = 0; i < word.length; i++) {
        if (word[i] != word[word.length - 1 - i]) {
          sameBackwards = false;
        }
      }

  The boolean is a flag: it starts true, and one mismatch lowers it for
  good. Unlike an early return, a flag lets the loop go on, which helps when
  you have more than one thing to find out.

  To find the formula that you need, write out a small case on paper and
  look for the pattern. Afterwards, try it on the first pass and on the
  last.

  Scenario: X fills the diagonal from the top left
    Given the board
      | X | O | O |
      |   | X |   |
      |   |   | X |
    Then X has a full diagonal
    But O does not have a full diagonal

  Scenario: O fills the diagonal from the top right
    Given the board
      | X | X | O |
      |   | O |   |
      | O |   | X |
    Then O has a full diagonal
    And the board is unchanged

  Scenario: Pieces of the two diagonals do not add up
    Given the board
      | X | O |   |
      |   | X | O |
      | X |   |   |
    Then X does not have a full diagonal

  Scenario: The diagonal of a 4x4 board has four squares
    Given the board
      | O | O |   | X |
      | O |   | X |   |
      |   | X |   |   |
      | X |   |   |   |
    Then X has a full diagonal

  Scenario: Three of the four are not enough
    Given the board
      | X | O | O |   |
      |   | X |   |   |
      |   |   | X |   |
      |   |   |   |   |
    Then X does not have a full diagonal

Feature: Win by a row or a column
  Question 5: has a mark filled a row, or a column? In Board.java, write
  winRow, which is true if the mark fills every square of some row, and
  winColumn, which does the same for columns. On a 4x4 board it takes four
  in a line, and so on.

  New in Java: "any" of "all". Is any of these words made all of vowels?
  That is two questions, and they are easiest one at a time. Give the inner
  question a method of its own, and try it until you trust it.

      private boolean isAllVowels(String word) {
        return word.replaceAll("[aeiou]", "").isEmpty();
      }
      boolean eitherIsAllVowels(String first, String second) {
        return isAllVowels(first) || isAllVowels(second);
      }

  The outer method need not know how the inner one works. Yours will need
  loops, since a board can have any size. You have written both kinds. A
  loop for "all" says no at the first failure, as in isFull. A loop for
  "any" says yes at the first success, as in won. What is the inner question
  here, and what must it be told?

  You may add methods of your own to any class. Make them private, since
  only that class needs them. One more operator will be handy: != means
  "is not equal to", the opposite of ==.

  Scenario: X fills the middle row
    Given the board
      | O | O |   |
      | X | X | X |
      |   |   |   |
    Then X has a full row
    But X does not have a full column
    And O does not have a full row

  Scenario: O fills the last column
    Given the board
      | X |   | O |
      | X |   | O |
      |   | X | O |
    Then O has a full column
    But O does not have a full row
    And X does not have a full column

  Scenario: A line of mixed marks wins nothing
    Given the board
      | X | O | X |
      | O |   |   |
      | X |   |   |
    Then X does not have a full row
    And X does not have a full column

  Scenario: Three are not enough on a 4x4 board
    Given the board
      | X | X | X |   |
      | O |   |   |   |
      | O |   |   |   |
      | O |   |   |   |
    Then X does not have a full row
    And O does not have a full column

  Scenario: Four are enough
    Given the board
      | O |   |   |   |
      |   | O |   |   |
      |   |   | O |   |
      | X | X | X | X |
    Then X has a full row
    And the board is unchanged

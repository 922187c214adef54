Feature: Count the turns
  To know whose turn it is, the game must know how many turns have been
  played. Write turnCount, which returns the number of squares that hold a
  mark.

  New in Java: a loop with a counter. A for loop has three parts: where to
  start, how long to go on, and what to do after each pass. Here i++ adds
  one to i, so the body runs with i as 0, 1, 2 and 3. An if runs its block
  only when its condition is true.

      String[] words = {"tea", "biscuit", "jam", "marmalade"};
      int longWords = 0;
      for (int i = 0; i < words.length; i++) {
        if (words[i].length() > 5) {
          longWords++;
        }
      }
      System.out.println(longWords); // prints 2

  An array's length has no parentheses, but a string's length() does.

  Notice where longWords is declared. A variable lives only until the end of
  the braces around it: that is its scope. Declared inside the loop, the
  counter would start from 0 on every pass, and be gone afterwards.

  Scenario: Marks of both players count
    Given the board
      | X |   | O |
      |   | X |   |
      |   |   |   |
    Then the turn count is 3

  Scenario: An empty board has had no turns
    Given an empty board
    Then the turn count is 0

  Scenario: The first square and the last square count
    Given the board
      | X |   |   |
      |   |   |   |
      |   |   | O |
    Then the turn count is 2
    And the board is unchanged

  Scenario: A full board has had nine
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then the turn count is 9

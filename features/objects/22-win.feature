Feature: Win in any way
  Question 7: has this mark won? In Board.java, write win, which is true if
  the mark fills a row, a column or a diagonal.

  New in Java: composing methods. A method can be made of nothing but calls
  to smaller ones, handing its own parameter on to each. It gives the whole
  idea a name, so that its callers need not know the parts.

      boolean isStrong(String password) {
        return isLong(password) && !isObvious(password);
      }
      boolean isLong(String password) {
        return password.length() >= 12;
      }
      boolean isObvious(String password) {
        return password.startsWith("password");
      }

  A strong password must pass every test. How many must a winner pass?

  Scenario: A row wins, for the mark that fills it
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then X has won
    But O has not won

  Scenario: A column wins
    Given the board
      | X | O |   |
      | X | O |   |
      |   | O | X |
    Then O has won

  Scenario: A diagonal wins
    Given the board
      | O | O | X |
      |   | X |   |
      | X |   |   |
    Then X has won

  Scenario: A full board need not have a winner
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then X has not won
    And O has not won

Feature: Place a mark, or refuse to
  Question 3: what should a board do about a bad move? In Board.java, write
  placeMark, which puts the mark on a valid, empty square. For any other
  position it changes nothing, and throws an IllegalArgumentException with
  the message "Your input is not valid. Try again".

  New in Java: throwing an exception. In stage 2 you caught one. Now you are
  on the other side: your method cannot do what was asked, and must say so
  in a way that the caller cannot overlook.

      class Account {
        private int balance = 100;
        void withdraw(int amount) {
          if (amount > balance) {
            throw new IllegalArgumentException("Not enough money");
          }
          balance = balance - amount;
        }
      }

  Like return, throw leaves the method at once, so no else is needed. Check
  first and change afterwards: an exception does not undo what has already
  been done.

  The method does not print the message, or catch its own exception. What to
  do about it is up to the caller.

  Scenario: A taken square is refused
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    Then placing O at (1, 1) throws "Your input is not valid. Try again"
    And the board is unchanged

  Scenario: An empty square takes the mark
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    When O is placed at (2, 0)
    Then the board becomes
      |   |   |   |
      |   | X |   |
      | O |   |   |

  Scenario Outline: A position off the board gets the same message
    Given a new board of size 3
    Then placing X at <where> throws "Your input is not valid. Try again"
    And the board is unchanged

    Examples: Too large and too small
      | where   |
      | (3, 0)  |
      | (0, -1) |

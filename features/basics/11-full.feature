Feature: Is the board full?
  Write isFull, which returns true if every square holds a mark, and false
  if any square is free. It makes no difference whether someone has won.

  New in Java: "all" as a loop. To find out whether something is true of all
  the elements, hunt for one of which it is false. One such element settles
  the matter, so you can return at once. You can only say yes after you have
  seen them all.

      static boolean isPrime(int number) {
        for (int divisor = 2; divisor < number; divisor++) {
          if (number % divisor == 0) {
            return false; // one divisor is enough
          }
        }
        return number >= 2;
      }

  A prime is a number that all the smaller ones, from 2 up, fail to divide.
  For a full board, what is the one thing that would prove you wrong?

  A common slip is to return true inside the loop as well. The method would
  then answer after the first element, and never see the rest.

  Scenario: Nine marks fill the board
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then the board is full

  Scenario: Only the first square is free
    Given the board
      |   | X | O |
      | X | O | X |
      | X | O | O |
    Then the board is not full

  Scenario: Only the last square is free
    Given the board
      | X | O | X |
      | O | X | X |
      | O | O |   |
    Then the board is not full
    And the board is unchanged

  Scenario: A won board can be full too
    Given the board
      | X | O | X |
      | O | X | O |
      | O | X | X |
    Then the board is full

Feature: Is the move valid?
  Write isValidMove, which tells whether a player may move to an index. A
  move is valid if the index is from 0 to 8 and that square is free. The
  method must never throw an exception, whatever the index.

  New in Java: && means "and", and it stops early. Numbers are compared with
  <, <=, >, >= and ==. To ask two things at once, write both comparisons in
  full and join them with &&.

      int age = 15;
      boolean teenager = age >= 13 && age <= 19;

  Java works out && from left to right, and stops at the first false. That
  matters for arrays: reading an index that is not there throws an
  ArrayIndexOutOfBoundsException. So put the test that protects first. An
  array's length is how many elements it has, one more than its last index.

      String[] queue = {};
      boolean adaIsNext = queue.length > 0 && queue[0].equals("Ada");

  Your methods can call each other, too. Write the name, and the values to
  hand over. The call stands for the answer that comes back.

      static boolean isWeekend(String day) {
        return day.equals("Sat") || day.equals("Sun");
      }
      static boolean isWorkday(String day) {
        return !isWeekend(day);
      }

  Scenario: A move needs a free square on the board
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    Then index 0 is a valid move
    But index 4 is not a valid move
    And index 9 is not a valid move

  Scenario: Both ends of the array are on the board
    Given an empty board
    Then index 0 is a valid move
    And index 8 is a valid move
    And the board is unchanged

  Scenario Outline: An index off the board is refused, without an exception
    Given an empty board
    Then index <index> is not a valid move

    Examples: On either side
      | index |
      | -2    |
      | -1    |
      | 9     |
      | 10    |

Feature: Valid squares and empty squares
  Question 2: is this position on the board, and is it free? In Board.java,
  write isValid, which is true for a position on the grid, and isEmpty,
  which is true for a valid position that holds '_'. Neither may ever throw
  an exception.

  New in Java: a method can use the other methods of its object. Call them
  by name, with nothing in front, and the call goes to the same object. Each
  rule is then written in just one place.

      class Elevator {
        private int load;
        private char door = 'C';
        boolean isOverloaded() {
          return load > 600;
        }
        boolean mayLeave() {
          return door == 'C' && !isOverloaded();
        }
      }

  A char is a plain value, like an int, so == is the right way to compare
  two of them. Mind the quotes: 'C' is a char, but "C" is a String.

  Remember from stage 5 that && stops early, and that the order of your
  tests can keep you from reading outside an array.

  Scenario: A taken square is valid, but not empty
    Given the board
      |   | X |   |
      |   |   |   |
      |   |   |   |
    Then position (0, 1) is valid
    But position (0, 1) is not empty
    And position (1, 0) is empty

  Scenario Outline: A position off the board is neither valid nor empty
    Given a new board of size 3
    Then position <position> is not valid
    And position <position> is not empty

    Examples: Over each of the four edges
      | position |
      | (-1, 0)  |
      | (3, 0)   |
      | (0, -1)  |
      | (0, 3)   |

  Scenario: A larger board has more valid positions
    Given a new board of size 4
    Then position (3, 3) is valid
    And position (3, 3) is empty
    But position (4, 3) is not valid

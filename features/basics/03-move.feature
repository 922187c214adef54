Feature: Make a move
  Write move, which puts the given mark on the square at the given index. It
  changes the board that it is given, and returns nothing. You need not
  check the index, or whether the square is free: that comes later.

  New in Java: arrays are shared, not copied. An element of an array can
  stand on the left of =, like any variable.

      int[] scores = {10, 20, 30};
      scores[1] = 25; // now 10, 25, 30

  An array variable does not hold the elements. It points to them. So a
  second variable can point to the very same array:

      int[] mine = {10, 20, 30};
      int[] yours = mine; // one array with two names
      yours[0] = 99;
      System.out.println(mine[0]); // prints 99

  A parameter is such a second name. If a method changes an element, its
  caller sees the change. That is why move can be void, which means that it
  returns nothing, and still be of use.

  Scenario: X takes the center
    Given an empty board
    When X moves to index 4
    Then the board becomes
      |   |   |   |
      |   | X |   |
      |   |   |   |

  Scenario: The mark is not always X
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    When O moves to index 0
    Then the board becomes
      | O |   |   |
      |   | X |   |
      |   |   |   |

  Scenario: Moves add up on the same board
    Given an empty board
    When X moves to index 8
    And O moves to index 1
    And X moves to index 5
    Then the board becomes
      |   | O |   |
      |   |   | X |
      |   |   | X |

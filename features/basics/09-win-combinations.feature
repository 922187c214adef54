Feature: List the winning lines
  A player wins by filling a row, a column or a diagonal. Fill in the
  constant WIN_COMBINATIONS with all eight of these lines, in any order.
  Each line is an array of three indices: the top row is {0, 1, 2}.

  New in Java: arrays of arrays. The elements of an array can be arrays
  themselves. The type int[][] means "an array of int arrays". The first
  index picks an inner array, and the second picks an element of that.

      int[][] scores = {{21, 15}, {18, 21}, {21, 19}};
      int[] secondSet = scores[1]; // {18, 21}
      int points = scores[1][0]; // 18

  A fact that never changes belongs in a constant. It is declared in the
  class, outside any method, so that every method can use it. The word final
  says that it is assigned only once. Its name is in capitals by custom.

      static final int[] COIN_VALUES = {1, 2, 5, 10, 20, 50};

  Here are the indices of the squares again:

     0 | 1 | 2
    -----------
     3 | 4 | 5
    -----------
     6 | 7 | 8

  Scenario: The top row is one of eight winning lines
    Then there are 8 lines of three squares
    And one of the lines is 0, 1, 2

  Scenario: Lines run down as well as across
    Then one of the lines is 1, 4, 7

  Scenario: Lines run from corner to corner too
    Then one of the lines is 2, 4, 6

  Scenario: No line is listed twice
    Then all of the lines are different

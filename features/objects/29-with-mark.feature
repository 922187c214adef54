Feature: Try a move on a copy
  Question 14: which object does a call go to? In Board.java, write
  withMark, which returns a new board: a copy of this one, with the mark
  placed by the rules of placeMark. This board stays as it was.

  New in Java: two objects of one class in the same method. A call goes to
  the object before the dot. Inside a method, the word this stands for the
  object that the method was called on. A call with no dot goes to that
  object, too.

      class Pizza {
        private int slices;
        int slices() {
          return slices;
        }
        void cut(int count) {
          slices = count;
        }
        Pizza anotherCutFiner() {
          Pizza other = new Pizza();
          other.cut(this.slices() * 2); // reads this, changes other
          return other;
        }
      }

  Leave out the word other before cut, and the code still compiles, but it
  cuts the wrong pizza.

  Remember from stage 3 that = never copies an array or an object. A true
  copy needs a new one, filled in piece by piece. An array of arrays is no
  exception: if two boards share even one row, a move in that row shows on
  both.

  Scenario: The copy has the new mark, and the board does not
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    Then the copy with O at (0, 2) is
      |   |   | O |
      |   | X |   |
      |   |   |   |
    And the board is unchanged

  Scenario: The copy is as large as the board
    Given the board
      |   |   |   | X |
      |   |   |   |   |
      |   |   |   |   |
      | O |   |   |   |
    Then the copy with X at (3, 3) is
      |   |   |   | X |
      |   |   |   |   |
      |   |   |   |   |
      | O |   |   | X |

  Scenario: Later moves on the copy do not reach the board
    Given a new board of size 3
    When a copy with X at (0, 0) then has O set at (2, 2)
    Then the board is unchanged

  Scenario Outline: The rules of placeMark still hold
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    Then copying with O at <at> throws "Your input is not valid. Try again"
    And the board is unchanged

    Examples: Taken, and off the board
      | at     |
      | (1, 1) |
      | (0, 3) |

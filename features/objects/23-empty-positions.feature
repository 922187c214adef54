Feature: Is there room left?
  Question 8: is there anywhere left to move? In Board.java, write
  hasEmptyPositions, which is true if at least one square is empty. Build it
  on isEmpty. It makes no difference whether someone has won.

  New in Java: reusing a rule. You could compare each square with '_' again,
  but then two methods would have to know what "empty" means. Ask the one
  that knows already. Here, only isOpen knows the opening hours.

      record Time(int hour, int minute) {}
      boolean isOpen(Time time) {
        return time.hour() >= 9 && time.hour() < 17;
      }
      void printOpeningHours() {
        for (int hour = 0; hour < 24; hour++) {
          if (isOpen(new Time(hour, 0))) {
            System.out.println(hour + ":00");
          }
        }
      }

  Your method asks an "any" question, as in stage 20. A return leaves the
  whole method, however many loops it is inside.

  Scenario: One empty square is enough
    Given the board
      | X | O | X |
      | O | X | X |
      | O | O |   |
    Then the board has an empty position

  Scenario: A full board has none
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then the board does not have an empty position

  Scenario: A won board may still have room
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then the board has an empty position
    And the board is unchanged

  Scenario: The whole of a larger board is searched
    Given the board
      | X | X | O | O |
      | O | O | X | X |
      | X | X | O | O |
      | O | X |   | X |
    Then the board has an empty position

Feature: List the legal moves
  A computer player needs to know what it can choose from. In Board.java,
  write legalPositions, which returns a list of the positions of all the
  empty squares, row by row. A full board gives an empty list.

  New in Java: filtering. Start with an empty list, look at every candidate,
  and add only those that pass a test. Unlike a search, a filter does not
  stop at its first find. The for-each loop works on a list just as it does
  on an array.

      static List<String> shortNames(List<String> names) {
        List<String> kept = new ArrayList<>();
        for (String name : names) {
          if (name.length() <= 3) {
            kept.add(name);
          }
        }
        return kept;
      }

  If nothing passes, the answer is an empty list, never null. A loop over it
  simply runs no times, so the caller needs no special case.

  Make a new list at each call. One that was kept in a field would still
  hold the answers from last time.

  Scenario: The empty squares come row by row
    Given the board
      | X | O |   |
      |   | X | O |
      | X |   | O |
    Then the legal positions are (0, 2), (1, 0), (2, 1)

  Scenario: A full board has none
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then the legal positions are none

  Scenario: The list keeps up with the board
    Given the board
      | X | X | O | O |
      | O | O | X | X |
      | X | O |   | O |
      |   | X | X |   |
    Then the legal positions are (2, 2), (3, 0), (3, 3)
    When O is placed at (3, 0)
    Then the legal positions are (2, 2), (3, 3)

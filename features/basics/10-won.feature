Feature: Find the winning line
  Write won, which looks in WIN_COMBINATIONS for a line whose three squares
  hold the same mark. Return that line, its three indices, in an Optional.
  If there is no such line, return an empty Optional. If there are two,
  either will do.

  New in Java: a search that may find nothing. An Optional is a box that
  holds one value, or is empty. Optional.of(value) makes a full one, and
  Optional.empty() an empty one. The type in angle brackets says what may be
  inside: a String below, and an int[] in your method.

      static Optional<String> firstLongWord(String[] words) {
        for (String word : words) {
          if (word.length() > 5) {
            return Optional.of(word);
          }
        }
        return Optional.empty();
      }

  Read that loop as "for each word in words". It hands you the elements one
  by one, with no index. A return leaves the whole method at once, even from
  inside a loop. One short word proves nothing, so "not found" must wait
  until the loop has ended.

  Each element of an int[][] is an int[]. The numbers in it may be indices
  into another array. Read the brackets from the inside out:

      String[] names = {"Ada", "Bo", "Cy", "Di"};
      int[][] teams = {{0, 3}, {2, 1}};
      for (int[] team : teams) {
        String captain = names[team[0]];
        System.out.println(captain); // prints Ada, and then Cy
      }

  This is the hardest stage of the track, so take it in two steps. First say
  in plain words how you would check one line. Only then add the loop.

  Scenario: X fills the top row
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then the winning line is 0, 1, 2

  Scenario: O can win too, on any line
    Given the board
      | X | X | O |
      |   | O |   |
      | O |   | X |
    Then the winning line is 2, 4, 6
    And the board is unchanged

  Scenario: Three free squares are alike, but they win nothing
    Given an empty board
    Then there is no winning line

  Scenario: A line of mixed marks wins nothing
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then there is no winning line

  Scenario: A free line does not hide a winning one
    Given the board
      |   |   |   |
      | O | O |   |
      | X | X | X |
    Then the winning line is 6, 7, 8

  Scenario: One move can finish two lines
    Given the board
      | X | O | X |
      | O | X | O |
      | X | O | X |
    Then the winning line is 0, 4, 8 or 2, 4, 6

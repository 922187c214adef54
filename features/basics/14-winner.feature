Feature: Who won?
  Write winner, which returns the mark that has won, "X" or "O", in an
  Optional. If nobody has won, return an empty Optional.

  New in Java: opening an Optional. The method get takes the value out of
  the box. On an empty box it throws a NoSuchElementException, so ask
  isPresent first.

      static void greet(Optional<String> nickname) {
        if (nickname.isPresent()) {
          String name = nickname.get();
          System.out.println("Hello, " + name);
        }
      }

  What comes out has the type in the angle brackets. Here that is a String.
  Out of an Optional<int[]> comes an int[], which you can index like any
  other array. What do the numbers in a winning line stand for?

  Scenario: X wins down the left column
    Given the board
      | X | O | O |
      | X |   |   |
      | X |   |   |
    Then the winner is X

  Scenario: O wins down the right column
    Given the board
      | X |   | O |
      | X |   | O |
      |   | X | O |
    Then the winner is O
    And the board is unchanged

  Scenario: A game that is still going has no winner
    Given the board
      | X |   | O |
      |   | X |   |
      |   |   |   |
    Then there is no winner

  Scenario: A draw is over, but has no winner
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then there is no winner

Feature: Is it a draw?
  Write isDraw, which returns true if the board is full and nobody has won.
  In every other case it returns false.

  New in Java: building on your own methods. You need no loop here. Once a
  method works, treat it as a new word in your language, and forget how it
  does its job. If you ever mend it, all its callers are mended too.

  Some of your methods answer with an Optional. To ask whether there is
  anything in the box, call isPresent. You can call it straight on the
  result of another call.

      static Optional<String> allergy(String guest) {
        return guest.equals("Bo") ? Optional.of("nuts") : Optional.empty();
      }
      static boolean needsOwnMenu(String guest) {
        return allergy(guest).isPresent();
      }

  A method that asks a question should only answer it. Leave it to the
  caller to print the news.

  Scenario: A full board with no winning line is a draw
    Given the board
      | X | O | X |
      | O | X | X |
      | O | X | O |
    Then the game is a draw

  Scenario: A win on the very last move is no draw
    Given the board
      | X | O | X |
      | O | X | O |
      | O | X | X |
    Then the game is not a draw

  Scenario: An early win is no draw
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then the game is not a draw

  Scenario: A game that is still going is no draw
    Given the board
      | X |   | O |
      |   | X |   |
      |   |   |   |
    Then the game is not a draw
    And the board is unchanged

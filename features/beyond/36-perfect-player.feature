Feature: A player who cannot be beaten
  In PerfectPlayer.java, write the constructor, mark and getPosition. Pick a
  move that keeps the value of the board: one that wins if a win can be
  forced, or else draws if a draw can. If several are as good, any will do.
  Leave the board as it was.

  New in Java: searching for the best. Math.max tells you the best score,
  but not what earned it. To know both, keep two variables, and change them
  together.

      List<String> words = List.of("tea", "marmalade", "jam");
      String longest = words.get(0);
      int mostLetters = 0;
      for (String word : words) {
        int letters = word.length();
        if (letters > mostLetters) {
          longest = word;
          mostLetters = letters;
        }
      }

  Start with a real candidate, not with null. That way you have an answer
  even if nothing beats the starting score. A player who is sure to lose
  must still make a move.

  To call a static method of another class, put the name of that class in
  front, as you do with Math.max. You wrote the hard part in GameTree. Whose
  point of view does it take, once you have moved?

  Once this works, try to beat it: run the main method of Match, or the
  command kata run --track beyond.

  Scenario: It takes the draw, not the loss
    Given the board
      | X | O | X |
      | X | O | O |
      |   | X |   |
    When a perfect player O chooses
    Then the choice is (2, 0)
    And the board is unchanged

  Scenario: It takes the win, not the draw
    Given the board
      | X | O | X |
      | O | O | X |
      |   |   |   |
    When a perfect player X chooses
    Then the choice is (2, 2)

  Scenario: In a lost game, it still makes a move
    Given the board
      | X |   | X |
      |   | O |   |
      | O |   | X |
    When a perfect player O chooses
    Then the choice is an empty square

  Scenario: It sets up two threats at once
    Given the board
      | X | O |   |
      |   | X |   |
      |   |   | O |
    When a perfect player X chooses
    Then the choice is (1, 0) or (2, 0)

  Scenario: It sees the trap in the corners
    Given the board
      | X |   |   |
      |   | O |   |
      |   |   | X |
    When a perfect player O chooses
    Then the choice is (0, 1), (1, 0), (1, 2) or (2, 1)

  Scenario: Only the center answers an opening in the corner
    Given the board
      | X |   |   |
      |   |   |   |
      |   |   |   |
    When a perfect player O chooses
    Then the choice is (1, 1)

Feature: A full board
  When the board is full and nobody has a line, print the board, and below
  it a line with the word draw. Then the program ends. If the very last move
  makes a line, that is no draw.

  New in Java: the order of questions. When two things can be true at once,
  the first test that fits decides, so ask first about what matters most:

      static String ticket(int age, boolean isMember) {
        if (age < 3) {
          return "free";
        } else if (isMember) {
          return "half price";
        }
        return "full price";
      }

  There are often two ways to know something: to look at the board each
  time, or to keep a count as you go. A count is quicker to ask, but you
  must keep it true wherever the board changes.

  A whole game is long to type by hand, so let the checks play it.

  Scenario: A full board with no line
    When the players type "7", "6", "4", "5", "3", "2", "6", "1", "5"
    And then they type "7", "2", "4", "1", "3", "7", "6", "4", "5"
    And then they type "3", "2", "6", "1", "5", "7", "2", "4", "1"
    And then they type "3", "7", "6", "4", "5", "3", "2", "6", "1"
    And then they type "5", "7", "2", "4", "1", "3"
    Then the last board is
      """
      X X O O X X O
      O O X X O O X
      X X O O X X O
      O O X X O O X
      X X O O X X O
      O O X X O O X
      """
    And a line has "draw"
    And the program ends

  Scenario: The last square makes a line
    When the players type "7", "6", "4", "5", "3", "2", "6", "1", "5"
    And then they type "7", "2", "4", "1", "3", "7", "6", "4", "5"
    And then they type "3", "2", "6", "1", "5", "7", "4", "3", "2"
    And then they type "6", "1", "5", "7", "2", "4", "7", "3", "4"
    And then they type "1", "3", "6", "2", "5", "1"
    Then the last board is
      """
      O O O O X X O
      X O X X O O X
      X X O X X X O
      O O X X O O X
      X X O O X X O
      O O X X O O X
      """
    And a line has "O wins"
    And the program ends

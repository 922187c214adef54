Feature: Refuse bad entries
  Refuse a bad entry: text, an empty line, a number that is no column, or a
  column that is full. Print a line with the word invalid, and let the same
  player go again. The board stays as it was.

  New in Java: splitting a program into methods. When main no longer fits
  in your head, give a step of your plan a name. A method takes what it
  needs as parameters, and returns what it finds out. Beside a static main,
  it is static too:

      static int ageIn(String line) {
        try {
          return Integer.parseInt(line.trim());
        } catch (NumberFormatException e) {
          return -1; // no age is ever this
        }
      }

  A good method does one thing, and its name says what. Then main reads
  like your plan. Move one piece at a time: the earlier stages tell you at
  once if you have broken something.

  Read with nextLine, and not with nextInt. That passes over an empty line
  without a word, and leaves text where it was, to trip on again.

  The word may be in capitals, and the rest of its line is yours.

  Scenario: Text is refused, and the same player goes again
    When the players type "abc", "7"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . X
      """
    And a line has "invalid"
    And the program waits for another entry

  Scenario: A full column is refused
    When the players type "1", "1", "1", "1", "1", "1", "1", "2", "1"
    Then the last board is
      """
      O . . . . . .
      X . . . . . .
      O . . . . . .
      X . . . . . .
      O . . . . . .
      X X . . . . .
      """
    And a line has "invalid"
    And the program waits for another entry

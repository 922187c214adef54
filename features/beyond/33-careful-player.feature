Feature: A player who looks one move ahead
  In CarefulPlayer.java, write the constructor, mark and getPosition. Pick a
  position that wins at once. If there is none, block a line that the other
  player could finish next. Failing that, pick any legal position. Leave the
  board as it was. From now on, boards are 3x3 and marks are 'X' and 'O'.

  New in Java: looking ahead. A method that returns a changed copy lets you
  ask "what if?" at no risk. Chain a question on to the copy, and then
  forget it. Strings work this way, and since stage 29 so do your boards.

      String word = "cold";
      boolean wouldBeGold = word.replace('c', 'g').equals("gold"); // true
      System.out.println(word); // still cold

  Your player has wishes in order of rank. Look at every candidate for the
  first wish before you settle for the second. A single loop with both tests
  in it would take the tea here, just because it comes earlier.

      String[] menu = {"water", "tea", "cocoa"};
      String order() {
        for (String drink : menu) {
          if (drink.equals("cocoa")) {
            return drink;
          }
        }
        for (String drink : menu) {
          if (drink.equals("tea")) {
            return drink;
          }
        }
        return menu[0];
      }

  Scenario: Winning is better than blocking
    Given the board
      | O | O |   |
      | X | X |   |
      |   |   |   |
    When a careful player X chooses
    Then the choice is (1, 2)
    And the board is unchanged

  Scenario: With no win in reach, it blocks
    Given the board
      |   |   |   |
      |   | O |   |
      | X | X |   |
    When a careful player O chooses
    Then the choice is (2, 2)

  Scenario: It can win as O, too
    Given the board
      | X | X |   |
      | X |   |   |
      | O | O |   |
    When a careful player O chooses
    Then the choice is (2, 2)

  Scenario: Against two threats, either block will do
    Given the board
      | X |   | X |
      |   | O |   |
      | O |   | X |
    When a careful player O chooses
    Then the choice is (0, 1) or (1, 2)

  Scenario: With nothing at stake, any empty square will do
    Given the board
      | X |   |   |
      |   |   |   |
      |   |   |   |
    When a careful player O chooses
    Then the choice is an empty square

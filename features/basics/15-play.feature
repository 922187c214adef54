Feature: Play a whole game
  Write play, which plays turns, as in stage 8, until the game is over.
  After that, print one verdict: "Congratulations X!" or
  "Congratulations O!" for a win, and "Cat's Game!" for a draw. The board
  that you are given may already hold marks, or even a finished game.

  New in Java: the while loop. It tests its condition before each pass, so
  unlike do-while it may not run at all. Use it when you cannot know how
  many passes you will need. Something in the body must bring the end
  nearer, or it will run for ever.

      int savings = 100;
      int years = 0;
      while (savings < 1000) {
        savings = savings * 2;
        years++;
      }
      System.out.println(years); // prints 4

  An if can have an else. Exactly one of the two blocks runs.

      int years = 4;
      if (years < 5) {
        System.out.println("Only " + years + " years to wait!");
      } else {
        System.out.println("That is a long wait.");
      }

  Nearly every game is a loop like this one. Write its steps in plain words
  first: what happens again and again, and what happens once, at the end?
  Once it works, play your own game: run the main method of TicTacToe, or
  the command kata run --track basics.

  Scenario: X wins along the top row
    Given an empty board
    When the players type "1", "4", "2", "5", "3"
    Then the board becomes
      | X | X | X |
      | O | O |   |
      |   |   |   |
    And the only verdict is "Congratulations X!"

  Scenario: O wins, in spite of some bad entries
    Given an empty board
    When the players type "1", "1", "4", "ten", "2", "5", "9", "6"
    Then the board becomes
      | X | X |   |
      | O | O | O |
      |   |   | X |
    And the only verdict is "Congratulations O!"

  Scenario: Nobody wins
    Given an empty board
    When the players type "1", "2", "3", "4", "5", "7", "6", "9", "8"
    Then the only verdict is "Cat's Game!"
    And every entry was read

  Scenario: A game is taken up at its last move, which wins
    Given the board
      | X | O | X |
      | O | X | O |
      | O | X |   |
    When the players type "9"
    Then the only verdict is "Congratulations X!"
    And every entry was read

  Scenario: A game that is already over needs no turn
    Given the board
      | X | O | O |
      | X |   |   |
      | X |   |   |
    When the players type nothing
    Then the only verdict is "Congratulations X!"
    And the board is unchanged

Feature: Play the game
  Question 12: how do the parts make a game? In Game.play, while a square is
  empty: print the board, ask the current player, and place the mark. If it
  wins, print "Game over. X won!" (with that mark) and stop; else switch
  turns. If nobody ever wins, print "Game over. It's a draw. Play again."
  After bad input, print the exception's message; that player goes again.

  New in Java: catching what your own code throws. An exception travels up
  from a method to its caller, and on, until it meets a catch for its type.
  The rest of that try block is skipped. So the steps that should happen
  only after a success belong in the try, below the call that can fail.

      void pay(int coin) {
        if (coin > 2) {
          throw new IllegalArgumentException("No such coin");
        }
      }
      void buyTicket(int[] coins) {
        int paid = 0;
        for (int coin : coins) {
          try {
            pay(coin);
            paid += coin; // skipped for a bad coin
          } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage()); // prints No such coin
          }
          if (paid >= 5) {
            System.out.println("Here is your ticket.");
            return;
          }
        }
        System.out.println("That is not enough.");
      }

  The try is inside the loop, so the loop goes on after a bad coin. The call
  e.getMessage() gives the text that the exception was made with. In a void
  method, return stands alone, and simply leaves. That is what keeps the
  last line from being printed as well.

  Write the steps in plain words first. Which can throw, and which must be
  skipped if they do? Once it works, play it: run the main method of Game,
  or the command kata run --track objects.

  Scenario: X wins along the top row
    When X and O play, typing "0 0", "1 0", "0 1", "1 1", "0 2"
    Then the only verdict is "Game over. X won!"
    And the game's board is
      | X | X | X |
      | O | O |   |
      |   |   |   |

  Scenario: The second player wins, and is named by the mark
    When A and B play, typing "0 0", "1 0", "0 1", "1 1", "2 2", "1 2"
    Then the only verdict is "Game over. B won!"

  Scenario: Nobody wins
    When X and O play, typing these lines
      """
      0 0
      0 1
      0 2
      1 0
      1 1
      2 0
      1 2
      2 2
      2 1
      """
    Then the only verdict is "Game over. It's a draw. Play again."

  Scenario: A win on the last square is no draw
    When X and O play, typing these lines
      """
      0 0
      0 1
      0 2
      1 0
      1 1
      1 2
      2 1
      2 0
      2 2
      """
    Then the only verdict is "Game over. X won!"

  Scenario Outline: A bad entry is explained, and does not cost O the turn
    When X and O play, typing "0 0", <bad>, "1 0", "0 1", "1 1", "0 2"
    Then the output includes <message>
    And the game's board is
      | X | X | X |
      | O | O |   |
      |   |   |   |

    Examples: Taken, off the board, and not a position
      | bad   | message                              |
      | "0 0" | "Your input is not valid. Try again" |
      | "3 0" | "Your input is not valid. Try again" |
      | "top" | "Not valid position. Try again"      |

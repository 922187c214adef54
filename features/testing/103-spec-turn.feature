Feature: Write scenarios for turn
  We have right versions of turn, and six with a planted bug. Add scenarios
  to turn.feature that pass on the right ones, and catch every bug. A right
  version may print extra lines, and ask again in any words.

  New in testing: what goes wrong. Whoever wrote the code has tried it with
  good input, so most bugs that are left need bad input to show. List the
  ways in which a person can get it wrong. Then try them one after another,
  too: code that copes with one mistake may not cope with the next.

  Check what must not change, as well as what must. A cash machine that says
  "wrong PIN" and pays out anyway passes a test that reads only its screen.
  Here, a step with the whole board checks all nine squares at once, as in
  the second scenario below.

  Choose values that let a mistake show. If a bug would take square 1, and
  your good entry is 1 as well, the board ends up right by luck.

  These steps will do. A turn goes on until it gets a valid move, so the
  last entry must be one.

      Given an empty board
      Given the board            (with its table below)
      When the player types "oops", "5"
      Then the board becomes     (with its table below)
      Then the new board is displayed
      Then every entry was read

  Scenario: X types 5 and takes the center
    Given an empty board
    When the player types "5"
    Then the board becomes
      |   |   |   |
      |   | X |   |
      |   |   |   |

  Scenario: A move changes one square, and leaves the other eight
    Given the board
      | X |   |   |
      |   |   |   |
      |   |   |   |
    When O moves to index 8
    Then the board becomes
      | X |   |   |
      |   |   |   |
      |   |   | O |

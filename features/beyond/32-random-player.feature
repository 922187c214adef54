Feature: A player who leaves it to chance
  In RandomPlayer.java, write the constructor, mark and getPosition, which
  picks one of the legal positions at random. Each of them must be able to
  come up. Take every choice from the Random that the constructor is given,
  and leave the board as it was.

  New in Java: randomness that can be tested. A Random hands out numbers
  that look like chance. The call nextInt(6) gives one of six numbers, from
  0 to 5: the bound itself never comes up.

      Random random = new Random();
      int die = random.nextInt(6) + 1; // from 1 to 6

  The numbers are really worked out from a starting value, the seed. The
  same seed gives the same numbers, in the same order.

      Random one = new Random(42);
      Random other = new Random(42);
      boolean same = one.nextInt(100) == other.nextInt(100); // always true

  That is why the player is handed its Random, just as a HumanPlayer is
  handed its Scanner. A real game passes one with no seed. A test passes one
  with a seed, and can replay a game that went wrong. A player that made its
  own Random would spoil that.

  Scenario: Every empty square can come up, and no other
    Given the board
      | X | O |   |
      |   | X | O |
      | X |   | O |
    When a random player X chooses 200 times
    Then the positions that came up are (0, 2), (1, 0), (2, 1)
    And the board is unchanged

  Scenario: One empty square leaves no choice
    Given the board
      | X | O | X |
      | O | X | X |
      | O | O |   |
    When a random player X chooses 10 times
    Then the positions that came up are (2, 2)

  Scenario: The same seed gives the same choices
    Given a new board of size 4
    Then two random players with the seed 42 make the same 20 choices

  Scenario: The player remembers its mark
    Then a random player made with O has that mark

Feature: Set up a game
  Question 10: what does a game have to remember? In Game.java, write the
  constructor, which makes an empty 3x3 board and two human players, who
  both read from the given Scanner. Write board, firstPlayer, secondPlayer
  and currentPlayer to return them. The first player starts.

  New in Java: objects that hold objects. A field can point to another
  object, and a constructor can build its own parts with new.

      class Room {}
      class House {
        private final Room kitchen;
        private final Room bedroom;
        private Room catIsIn;
        House() {
          kitchen = new Room();
          bedroom = new Room();
          catIsIn = bedroom;
        }
        Room kitchen() {
          return kitchen;
        }
      }

  This house has three fields but only two rooms. Just as with arrays, =
  makes no copy: catIsIn points to the bedroom itself. That field is not
  final, because the cat will move. The method kitchen returns the same room
  every time. With new in it, each caller would get a different one.

  The type of a field can be an interface. A field of type Player can hold a
  HumanPlayer, because a HumanPlayer is a Player.

  Scenario: A new game has two players, and the first one starts
    Given a new game between X and O
    Then the first player has the mark X
    And the second player has the mark O
    And it is the turn of X
    And the game's board is
      |   |   |   |
      |   |   |   |
      |   |   |   |

  Scenario: The players may have any marks
    Given a new game between B and A
    Then the first player has the mark B
    And the second player has the mark A
    And it is the turn of B

  Scenario: The game keeps one board
    Given a new game between X and O
    When X is set at (1, 1) on the game's board
    Then the game's board is
      |   |   |   |
      |   | X |   |
      |   |   |   |

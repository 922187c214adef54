Feature: A match for any players
  In Match.java, write the constructor and play: the game of stage 27, on
  the given board, for two or more players who take turns in list order.
  Print what that game prints, ending with "Game over. X won!" (with the
  winner's mark) or "Game over. It's a draw. Play again." Return the winner
  in an Optional, or an empty one after a draw.

  New in Java: polymorphism. A variable whose type is an interface can hold
  an object of any class that implements it. A call runs the method of the
  object that is really there. So one loop serves every kind, even kinds
  that nobody has written yet.

      interface Animal {
        String sound();
      }
      class Cow implements Animal {
        public String sound() {
          return "Moo";
        }
      }
      class Duck implements Animal {
        public String sound() {
          return "Quack";
        }
      }
      void wakeTheFarm() {
        List<Animal> farm = List.of(new Cow(), new Duck());
        for (Animal animal : farm) {
          System.out.println(animal.sound()); // Moo, and then Quack
        }
      }

  Your match never needs to ask whether a player is a person. List.of makes
  a list that cannot be changed, and the one that you are given may be of
  that kind, so only read it.

  To go round and round, use the remainder from stage 7. Counting up and
  taking % 4 gives 0, 1, 2, 3, 0, 1 and so on.

      List<String> seasons = List.of("spring", "summer", "fall", "winter");
      String later = seasons.get(9 % seasons.size()); // "summer"

  Scenario: A person beats a simple computer
    Given a new board of size 3
    And X is a person who types "1 0", "1 1", "1 2"
    And O is a computer that takes the first empty square
    When the match is played
    Then the only verdict is "Game over. X won!"
    And the match returns player X

  Scenario: Three can play, on a larger board
    Given a new board of size 4
    And A is a computer that takes the first empty square
    And B is a computer that takes the first empty square
    And C is a person who types "3 0", "3 1", "3 2", "3 3"
    When the match is played
    Then the only verdict is "Game over. C won!"
    And the match returns player C

  Scenario: A draw has no winner
    Given a new board of size 3
    And X is a person who types "0 1", "1 0", "1 2", "2 0", "2 2"
    And O is a computer that takes the first empty square
    When the match is played
    Then the only verdict is "Game over. It's a draw. Play again."
    And the match returns nobody

  Scenario: Bad entries do not cost a turn
    Given a new board of size 3
    And X is a person who types "1 0", "0 0", "oops", "1 1", "1 2"
    And O is a computer that takes the first empty square
    When the match is played
    Then the output includes "Your input is not valid. Try again"
    And the output includes "Not valid position. Try again"
    And the board becomes
      | O | O |   |
      | X | X | X |
      |   |   |   |

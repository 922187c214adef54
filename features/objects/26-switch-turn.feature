Feature: Switch the turn
  Question 11: whose turn is it next? In Game.java, write switchTurn, which
  makes the other player the current one.

  New in Java: state, and identity. What an object's fields hold right now
  is its state. A method can change the state by assigning to a field, and
  the change is still there at the next call.

      class Stopwatch {
        private int seconds;
        void tick() {
          seconds = seconds + 1; // changes the field
        }
        void brokenReset() {
          int seconds = 0; // a new local variable: the field is untouched
        }
      }

  Between objects, == asks "are these the very same object?". That is called
  identity. It was the wrong question for strings, where only the text
  matters. It is the right one when you want to know which of several
  objects a variable points to.

      class Key {}
      Key front = new Key();
      Key back = new Key();
      Key inMyHand = front;
      boolean opensFront = inMyHand == front; // true
      boolean opensBack = inMyHand == back; // false, though they look alike

  Scenario: The turn passes to the second player
    Given a new game between X and O
    When the turn is switched
    Then it is the turn of O

  Scenario: Switching again passes it back
    Given a new game between X and O
    When the turn is switched
    And the turn is switched
    Then it is the turn of X

  Scenario: The players keep their places, whatever their marks
    Given a new game between B and A
    When the turn is switched
    Then it is the turn of A
    And the first player has the mark B
    And the second player has the mark A

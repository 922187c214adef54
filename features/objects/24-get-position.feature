Feature: Ask a person for a position
  Question 9: how does a person choose a square? In HumanPlayer.java, write
  the constructor, mark and getPosition, which reads one line after printing
  "Enter coordinates with two numbers separated by a single space." Two
  whole numbers give a Position, row first. Anything else throws an
  IllegalArgumentException with the message "Not valid position. Try again".

  New in Java: interfaces. An interface lists methods without saying how
  they work. A class that implements it promises to have them all. Open
  Player.java to see what HumanPlayer has promised. In the starter, the
  label @Override marks each method that keeps such a promise. These methods
  must be public, which lets any class call them.

  There are three steps. Save after each, and the screen tells you the next.

  Step 1. Keep the mark and the Scanner, and write mark.

      interface Pet {
        String name();
      }
      class Dog implements Pet {
        private final String name;
        Dog(String name) {
          this.name = name;
        }
        public String name() {
          return name;
        }
      }

  A parameter is gone when its constructor ends, so keep it in a field. If
  the two have the same name, this.name is the field, and plain name is the
  parameter.

  Step 2. Ask, read one line, and make a Position of it.

  For now, trust the person to type two numbers. You have turned text into a
  number before, with Integer.parseInt.

  To take a line apart, use split. It cuts a string at each separator, and
  gives you an array of the pieces. The -1 tells split to keep even an
  empty piece at the end.

      String[] pieces = "12:45".split(":", -1); // "12" and "45"
      int howMany = pieces.length; // 2

  Step 3. Refuse anything else.

  Two things can be wrong with a line. It may have too few or too many
  pieces, so count them before you use them. Or a piece may not be a number.

  A catch block can throw, too. That is how you swap one of Java's messages
  for your own. Handing e on, which is optional, keeps the first exception
  as the cause.

      static int age(String typed) {
        try {
          return Integer.parseInt(typed);
        } catch (NumberFormatException e) {
          throw new IllegalArgumentException("That is no age", e);
        }
      }

  The player only asks, and only once. Whether the square is free, or on the
  board at all, is for placeMark to judge. So this player has no use for the
  board parameter. Computer players will.

  Scenario: Two numbers make a position
    Given a human player with the mark X, who types "0 2"
    Then the player answers (0, 2)
    And the prompt was
      """
      Enter coordinates with two numbers separated by a single space.
      """

  Scenario: A player remembers the mark
    Given a human player with the mark O, who types "1 1"
    Then the player's mark is O

  Scenario Outline: A position need not be on the board
    Given a human player with the mark X, who types <line>
    Then the player answers <position>

    Examples: The board will turn these away
      | line   | position |
      | "10 2" | (10, 2)  |
      | "-1 0" | (-1, 0)  |

  Scenario Outline: Anything but two whole numbers is refused
    Given a human player with the mark X, who types <line>
    Then asking the player throws "Not valid position. Try again"

    Examples: Too few, too many, and not whole numbers
      | line    |
      | ""      |
      | "1"     |
      | "1,2"   |
      | "1 2 0" |
      | "a b"   |
      | "1 2.5" |

  Scenario: Each question reads one line
    Given a human player with the mark X, who types "0 0", "2 1"
    Then the player answers (0, 0)
    And the player answers (2, 1)

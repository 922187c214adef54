Feature: Play one turn
  Write turn. Print "Please enter 1-9:" and read a line from the Scanner,
  again and again until the line names a valid move. Make that move for the
  current player, and then display the board. Do not close the Scanner.

  New in Java: asking until the answer will do. A Scanner reads what a
  person types. Its method nextLine waits for the Enter key, and returns the
  line as a String. Use the Scanner that you are given, and leave it open:
  the next turn needs it too.

  A do-while loop runs its body, and then tests its condition. While that is
  true, it goes round again. It suits a question that must be asked at least
  once.

      static void unlock(Scanner in) {
        String word;
        do {
          System.out.println("Password?");
          word = in.nextLine();
        } while (!word.equals("sesame"));
        System.out.println("Come in.");
      }

  The variable word is declared before the loop, because the condition is
  outside the braces and must still see it.

  This is your longest method so far, yet you have written nearly all of its
  parts. Before any Java, write the steps in plain words, as comments. Which
  steps are repeated, and which happen once?

  Scenario: X types 5 and takes the center
    Given an empty board
    When the player types "5"
    Then the first prompt is "Please enter 1-9:"
    And the board becomes
      |   |   |   |
      |   | X |   |
      |   |   |   |
    And the new board is displayed

  Scenario: The mark is that of the current player
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    When the player types "9"
    Then the board becomes
      |   |   |   |
      |   | X |   |
      |   |   | O |

  Scenario Outline: After a bad entry, the same player tries again
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   |   |
    When the player types <entry>, "1"
    Then the board becomes
      | O |   |   |
      |   | X |   |
      |   |   |   |

    Examples: Taken, off the board, and not a number
      | entry |
      | "5"   |
      | "0"   |
      | "10"  |
      | "top" |
      | ""    |

  Scenario: It may take many tries
    Given an empty board
    When the player types "12", "oops", "0", "3"
    Then the board becomes
      |   |   | X |
      |   |   |   |
      |   |   |   |
    And the new board is displayed

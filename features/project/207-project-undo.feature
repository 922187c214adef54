Feature: Take a move back
  The entry undo takes back the last move. Print the board again, and let
  the player whose move that was go again. It works again and again, back to
  the empty board. There, undo is a bad entry.

  New in Java: remembering a history. A list grows as you add to it, and
  what went in last can come out first:

      List<String> pages = new ArrayList<>(); // both need an import
      pages.add("home");
      pages.add("news");
      String last = pages.remove(pages.size() - 1); // "news"

  You can remember each move, or a copy of the whole board before it. But
  = does not copy an array: it gives the same array a second name.

  Compare text with equals, as in line.equals("undo"), and never with ==.

  This stage tests your design. If it is hard to add, ask what would make
  it easy, and change that first. The earlier stages keep you safe.

  Scenario: A move is taken back
    When the players type "6", "undo", "6", "2", "undo"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . X .
      """
    And the program waits for another entry

  Scenario: There is nothing to take back
    When the players type "undo"
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      """
    And a line has "invalid"
    And the program waits for another entry

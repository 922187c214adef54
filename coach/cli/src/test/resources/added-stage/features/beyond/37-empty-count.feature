Feature: Count the empty squares
  In Board.java, write emptyCount, which returns how many squares are empty.

  New in Java: the size of a list.

      int two = List.of("a", "b").size();

  Scenario: A new board is all empty
    Given a new board of size 3
    Then 9 squares are empty

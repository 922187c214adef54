Feature: Write scenarios for won
  We have right versions of won, and six with a planted bug. Add scenarios
  to won.feature that pass on the right ones, and catch every bug. Where one
  board has two winning lines, a right version may give either.

  New in testing: kinds of input. A game can reach 5,478 boards, and you
  will not write them all. Sort them into kinds that the code is likely to
  treat alike, and write one example of each kind. For inputToIndex, the
  kinds are a number on the board, a number off it, a number with spaces
  around it, and a word. A fifth number on the board would teach nothing.

  Give each example only one reason to pass. If a board has two winning
  lines, code that is blind to one of them still finds the other. And do not
  forget the kinds where the answer is no.

  When examples differ only in their values, write an outline, like the
  second scenario below. It runs once for each row of its table, with that
  row's values in place of the names in < >. Such a name can stand in a
  square of a board, too.

  These steps will do:

      Given an empty board
      Given the board            (with its table below)
      Then the winning line is 0, 1, 2        (lowest index first)
      Then the winning line is 0, 4, 8 or 2, 4, 6
      Then there is no winning line

  Scenario: X fills the top row
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then the winning line is 0, 1, 2

  Scenario Outline: What is typed becomes an index
    Then the input <typed> gives the index <index>

    Examples: One of each kind
      | typed  | index |
      | "5"    | 4     |
      | "15"   | 14    |
      | " 2 "  | 1     |
      | "five" | -1    |

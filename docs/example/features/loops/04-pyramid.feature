Feature: Print a pyramid
  In Loops.java, write printPyramid. The top row has one star, and each
  row has two more than the one above it. The bottom row starts at the
  left edge. With 0 rows, it prints nothing.

  New in Java: a loop inside a loop. System.out.print stays on its line,
  and System.out.println ends it.

  Scenario: Three rows
    When `printPyramid(3)`
    Then it prints
      """
        *
       ***
      *****
      """

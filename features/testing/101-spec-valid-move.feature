Feature: Write scenarios for isValidMove
  Now you write the tests, and we write the code. We have right versions of
  isValidMove, and six with a planted bug. Add scenarios to
  valid-move.feature that pass on the right ones, and catch every bug. A bug
  is caught when one of your scenarios fails on it.

  New in testing: Given, When, Then. You have read many scenarios. Each has
  a name and a few steps. A Given step sets the scene, a When step does
  something, and a Then step says what must be true. And and But carry on
  from the step above. Only a Then can notice a wrong answer.

  Steps are not free English: behind each stands a Java method. Use those of
  the lessons in features/basics, with values of your own. These will do:

      Given an empty board
      Given the board            (with its table below, as in the lessons)
      Then index 4 is a valid move
      Then index 4 is not a valid move

  Which values? Bugs gather at boundaries, where the answer changes. If a
  ticket is free under the age of 6, trying 3 and 40 proves little: someone
  who wrote <= for < gets both right. Try 5 and 6, one on each side. The
  second scenario below does that for isFull.

  Your scenarios run on our code, never on yours. Each bug is one mistake
  that people really make. The screen tells you what it was once you have
  caught it.

  Scenario: The center of an empty board is a valid move
    Given an empty board
    Then index 4 is a valid move

  Scenario: The ninth mark fills the board, and the eighth does not
    Given the board
      | X | O | X |
      | O | X | X |
      | O |   | O |
    Then the board is not full
    When X moves to index 7
    Then the board is full

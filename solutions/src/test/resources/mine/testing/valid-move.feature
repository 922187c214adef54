# Stage 101. Lesson: features/testing/101-spec-valid-move.feature
Feature: isValidMove

  Scenario: The center of an empty board is a valid move
    Given an empty board
    Then index 4 is a valid move

  Scenario: The board begins at index 0
    Given an empty board
    Then index 0 is a valid move
    But index -1 is not a valid move

  Scenario: The board ends at index 8
    Given an empty board
    Then index 8 is a valid move
    But index 9 is not a valid move

  Scenario: Either mark takes a square
    Given the board
      | X | O |   |
      |   |   |   |
      |   |   |   |
    Then index 0 is not a valid move
    And index 1 is not a valid move

  Scenario: The last free square is valid
    Given the board
      | X | O | X |
      | O | X | X |
      | O |   | O |
    Then index 7 is a valid move

# Stage 101. Lesson: features/testing/101-spec-valid-move.feature
Feature: isValidMove

  Scenario: The center of an empty board is a valid move
    Given an empty board
    Then index 4 is a valid move

  # TODO: add your scenarios here

# Stage 102. Lesson: features/testing/102-spec-won.feature
Feature: won

  Scenario: X fills the top row
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then the winning line is 0, 1, 2

  # TODO: add your scenarios here

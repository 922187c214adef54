# Stage 103. Lesson: features/testing/103-spec-turn.feature
Feature: turn

  Scenario: X types 5 and takes the center
    Given an empty board
    When the player types "5"
    Then the board becomes
      |   |   |   |
      |   | X |   |
      |   |   |   |

  # TODO: add your scenarios here

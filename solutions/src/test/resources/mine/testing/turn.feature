# Stage 103. Lesson: features/testing/103-spec-turn.feature
Feature: turn

  Scenario: X types 5 and takes the center
    Given an empty board
    When the player types "5"
    Then the board becomes
      |   |   |   |
      |   | X |   |
      |   |   |   |

  Scenario: The player sees the move
    Given an empty board
    When the player types "3"
    Then the new board is displayed

  Scenario Outline: <mistake>
    Given the board
      |   | X | O |
      |   |   |   |
      |   |   |   |
    When the player types <entries>, "9"
    Then the board becomes
      |   | X | O |
      |   |   |   |
      |   |   | X |
    And every entry was read

    Examples: Bad entries change nothing, and the same player goes again
      | mistake          | entries     |
      | Too low          | "0"         |
      | Too high         | "10"        |
      | A word           | "oops"      |
      | An X's square    | "2"         |
      | An O's square    | "3"         |
      | Two in a row     | "10", "top" |
      | Taken, in second | "oops", "2" |

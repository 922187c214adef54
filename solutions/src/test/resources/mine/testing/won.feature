# Stage 102. Lesson: features/testing/102-spec-won.feature
Feature: won

  Scenario: X fills the top row
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then the winning line is 0, 1, 2

  Scenario Outline: <kind>
    Given the board
      | <a> | <b> | <c> |
      | <d> | <e> | <f> |
      | <g> | <h> | <i> |
    Then the winning line is <line>

    Examples: One of each kind, with only one winning line
      | kind               | a | b | c | d | e | f | g | h | i | line    |
      | O wins             | X | X |   | O | O | O | X |   |   | 3, 4, 5 |
      | A column           | X | O |   | X | O |   | X |   |   | 0, 3, 6 |
      | One diagonal       | X | O | O |   | X |   |   |   | X | 0, 4, 8 |
      | The other diagonal | O | O | X |   | X |   | X |   |   | 2, 4, 6 |
      | The last move wins | X | O | O | O | O | X | X | X | X | 6, 7, 8 |

  Scenario: Free squares win nothing
    Given an empty board
    Then there is no winning line

  Scenario: Two in a line are not enough
    Given the board
      | X | X |   |
      |   | O | O |
      |   |   |   |
    Then there is no winning line

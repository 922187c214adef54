Feature: Count the marks

  Scenario: After 0 turns
    Given the squares "........."
    Then 0 of them are marked

  Scenario: After 1 turns
    Given the squares "X........"
    Then 1 of them are marked

  Scenario: After 2 turns
    Given the squares "XO......."
    Then 2 of them are marked

  Scenario: After 3 turns
    Given the squares "XOX......"
    Then 3 of them are marked

  Scenario: After 4 turns
    Given the squares "XOXO....."
    Then 4 of them are marked

Feature: A shopping list
  In Menu.java, write run. It prints "add, list or quit?" and reads a line,
  again and again. For add, it prints "Which item?" and keeps the next
  line. For list, it prints the items, numbered as in "1. milk", or else
  "The list is empty." For quit, it prints "Goodbye!" and returns. For any
  other line, it prints "Unknown command."

  New in Java: in.nextLine() waits for a line. Compare texts with equals,
  since == asks whether they are one object. An ArrayList grows as you add.

  Scenario: Add an item, and see it
    Given I type "add", "milk", "list", "quit"
    When `run(in)`
    Then it prints
      """
      add, list or quit?
      Which item?
      add, list or quit?
      1. milk
      add, list or quit?
      Goodbye!
      """

  Scenario: An empty list, and a slip of the finger
    Given I type "list", "lsit", "quit"
    When `run(in)`
    Then the output includes "The list is empty."
    And the output includes "Unknown command."

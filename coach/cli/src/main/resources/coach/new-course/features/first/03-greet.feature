Feature: Ask for a name
  Write greet, which prints "Your name?" and reads a line. It asks again for
  as long as that line is empty, or only spaces. Then it prints "Hello, "
  with the name and "!", without any spaces around the name.

  New in Java: reading. in.nextLine() waits for a line, and gives it.

  Scenario: An empty line is no name
    Given I type "", "Ada"
    When `greet(in)`
    Then it prints "Your name?", "Your name?", "Hello, Ada!"

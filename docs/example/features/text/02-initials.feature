Feature: Initials
  In Text.java, write initials, which gives the first character of each
  word, as a capital. One or more spaces part the words, and there may be
  spaces at either end.

  New in Java: + joins a char to a String, and gives a new String.
  Character.toUpperCase('a') is 'A'.

  Scenario: One capital for each word
    Then `initials("Grace brewster Hopper")` gives `"GBH"`

  Scenario: Extra spaces make no difference
    Then `initials("  ada   lovelace ")` gives `"AL"`
    And `initials("")` gives `""`

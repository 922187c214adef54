Feature: Count the vowels
  In Text.java, write countVowels, which counts the letters a, e, i, o and
  u in a text. Capitals count too, and y does not.

  New in Java: text.charAt(i) gives one character. The first is at 0, and
  the last at text.length() - 1. A char has single quotes, as in 'a'.

  Scenario: Small and capital vowels count
    Then `countVowels("banana")` gives `3`
    And `countVowels("Ice cream")` gives `4`

  Scenario: There may be none
    Then `countVowels("rhythm")` gives `0`
    And `countVowels("")` gives `0`

Feature: Fizz and buzz
  Write fizzBuzz, which gives "Fizz" for a multiple of 3, "Buzz" for a
  multiple of 5, and "FizzBuzz" for a multiple of both. Any other number
  gives itself, as text.

  New in Java: the remainder. 7 % 3 is 1, and 6 % 3 is 0.

  Scenario: Multiples get a word
    Then `fizzBuzz(9)` gives `"Fizz"`
    And `fizzBuzz(10)` gives `"Buzz"`
    And `fizzBuzz(7)` gives `"7"`

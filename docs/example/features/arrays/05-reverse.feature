Feature: Reverse an array
  In Numbers.java, write reverse, which puts the numbers of an array in the
  opposite order. It returns nothing: it changes the array it is given.

  New in Java: a method shares an array with its caller. The caller sees
  numbers[0] = 7, but not numbers = another, which only moves your name.

  Scenario: The array itself changes
    Given `int[] numbers = {1, 2, 3, 4}`
    When `reverse(numbers)`
    Then `numbers` gives `new int[] {4, 3, 2, 1}`

  Scenario: An empty array is fine
    Given `int[] numbers = {}`
    When `reverse(numbers)`
    Then `numbers.length` gives `0`

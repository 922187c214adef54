Feature: Find the largest
  In Numbers.java, write indexOfLargest, which tells where the largest
  number is. If it is there several times, any of its indexes is right.
  The array is never empty. Leave it as you found it.

  New in Java: an index and its value are two things. In {5, 9, 2}, the
  index 1 holds the value 9.

  Scenario: The answer is an index
    Then `indexOfLargest(new int[] {5, 9, 2})` gives `1`
    And `indexOfLargest(new int[] {-4, -7, -1})` gives `2`

  Scenario: In a tie, either will do
    Given `int[] numbers = {8, 3, 8}`
    Then `numbers[indexOfLargest(numbers)]` gives `8`

Feature: Is the square taken?
  Write isPositionTaken, which tells whether the square at an index holds a
  mark. Return true for "X" and for "O". Return false for " " (one space),
  and also for null, which is what a String array holds where nothing has
  been put. Only this stage meets null squares. Like every method that only
  asks a question, yours must leave the board as it was.

  New in Java: comparing strings. A comparison gives a boolean, true or
  false, which you can keep in a variable or return. For strings, use
  equals, which compares the text. The operator == asks whether two strings
  are the very same object, and two with the same text may not be.

      String answer = "YES".toLowerCase();
      boolean sameText = answer.equals("yes"); // true
      boolean sameObject = answer == "yes"; // false!

  The value null means "no object here". Calling a method on it, even
  equals, throws a NullPointerException. Testing for null is a job for ==.

  Two operators work on booleans. You read || as "or", and ! as "not". Java
  works out || from left to right, and stops as soon as one side is true. So
  a test on the left can protect a call on the right.

      String coupon = null;
      boolean fullPrice = coupon == null || coupon.startsWith("OLD");
      boolean discount = !fullPrice; // false, and nothing was thrown

  Scenario: A mark takes a square, and a space does not
    Given the board
      | X |   |   |
      |   |   |   |
      |   |   |   |
    Then index 0 is taken
    But index 1 is not taken

  Scenario: An O takes a square too
    Given the board
      |   |   |   |
      |   | X |   |
      |   |   | O |
    Then index 8 is taken
    And the board is unchanged

  Scenario: A null square is free
    Given the board
      | X | null |   |
      |   | O    |   |
      |   |      |   |
    Then index 1 is not taken

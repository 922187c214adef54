Feature: Make a fraction
  In Fraction.java, write the constructor, numerator and denominator. Keep
  the fraction in lowest terms, with a positive denominator; gcd is there
  to help. Refuse a denominator of 0 with an IllegalArgumentException.

  New in Java: a constructor fills the fields of a new object. Where a
  parameter has a field's name, this.numerator means the field.

  Scenario: Lowest terms, with the sign on top
    Given `Fraction fraction = new Fraction(2, -4)`
    Then `fraction.numerator()` gives `-1`
    And `fraction.denominator()` gives `2`

  Scenario: Zero is 0 over 1
    Then `new Fraction(0, 5).denominator()` gives `1`

  Scenario: Nothing can be divided by zero
    Then `new Fraction(1, 0)` throws IllegalArgumentException

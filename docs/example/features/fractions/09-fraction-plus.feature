Feature: Add two fractions
  In Fraction.java, write plus, which gives the sum as a new fraction.
  Neither of the two changes. On paper, a/b + c/d is (ad + cb) / bd.

  New in Java: a method can take an object of its own class, and make
  another. other.numerator() asks the fraction that was passed in.

  Scenario: The sum is in lowest terms
    Then `new Fraction(1, 2).plus(new Fraction(1, 6))` gives `"2/3"`

  Scenario: A half stays a half
    Given `Fraction half = new Fraction(1, 2)`
    When `half.plus(half)`
    Then `half` gives `"1/2"`

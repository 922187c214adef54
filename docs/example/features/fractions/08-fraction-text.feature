Feature: Show a fraction
  In Fraction.java, write toString, which gives text such as "3/4". A whole
  number is shown without its denominator.

  New in Java: toString. Java calls it for you when you print an object, or
  join one to a String with +.

  Scenario: A fraction and a whole number
    Then `new Fraction(6, -8).toString()` gives `"-3/4"`
    And `new Fraction(6, 2).toString()` gives `"3"`

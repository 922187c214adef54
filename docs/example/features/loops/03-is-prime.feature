Feature: Prime numbers
  In Loops.java, write isPrime. A number is prime if it is 2 or more, and
  no positive number divides it but 1 and itself.

  New in Java: the remainder. n % 3 == 0 is true when 3 divides n. A return
  inside a loop leaves the method at once, so use it when you are sure.

  Scenario: A prime has no other divisors
    Then `isPrime(7)` gives `true`
    And `isPrime(9)` gives `false`

  Scenario: The primes begin at 2
    Then `isPrime(2)` gives `true`
    And `isPrime(1)` gives `false`
    And `isPrime(-3)` gives `false`

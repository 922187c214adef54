Feature: A counter
  In Counter.java, write a class that keeps a total. A new counter is at 0,
  add raises it, and total tells it. A negative amount is refused with an
  IllegalArgumentException, and changes nothing.

  New in Java: a field. It is declared in the class, outside any method,
  and each object has its own.

  Scenario: It remembers what was added
    Given `Counter counter = new Counter()`
    When `counter.add(2)`
    And `counter.add(3)`
    Then `counter.total()` gives `5`

  Scenario: It never goes down
    Then `new Counter().add(-1)` throws IllegalArgumentException

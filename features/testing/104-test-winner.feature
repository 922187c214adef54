Feature: Test winner with JUnit
  We have right versions of winner, and five with a planted bug. Add tests
  to WinnerTest.java that pass on the right ones, and catch every bug. Its
  first test is this scenario, written in Java.

  New in testing: a test in Java. JUnit runs every method that has @Test
  above it. Such a method is void, and neither static nor private. It passes
  unless something is thrown. Name it for what must be true.

      1  @Test
      2  void stripTakesSpacesOffBothEnds() {
      3    String typed = " 5 ";
      4    String stripped = typed.strip();
      5    assertThat(stripped).isEqualTo("5");
      6  }

  A test has the three parts of a scenario, under other names. Line 3
  arranges, like Given. Line 4 acts, like When. Line 5 asserts, like Then.

  The method assertThat comes from AssertJ. Hand it what you got, and go on
  after the dot with what must be true of it. On its own it checks nothing.
  What may follow the dot depends on the type:

      1  @Test
      2  void eachTypeHasItsOwnAssertions() {
      3    assertThat(3 > 2).isTrue();
      4    assertThat(Optional.of("Ada")).contains("Ada");
      5    assertThat(Optional.empty()).isEmpty();
      6  }

  The kata runs your tests on our versions. The green arrow in your IDE runs
  the same tests on your own game.

  Scenario: X wins with the top row
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then the winner is X

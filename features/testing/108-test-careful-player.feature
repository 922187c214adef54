Feature: Test a player who has a choice
  We have right versions of CarefulPlayer (stage 33), and six with a planted
  bug. Add tests to CarefulPlayerTest.java that pass on the right ones, and
  catch every bug. Where the rule leaves a choice, the right ones differ.
  The first test is this scenario, written in Java.

  New in testing: several right answers. It is tempting to run the code, and
  to paste its answer into a test. But if another answer is just as right,
  that test will one day fail on good code, and people will stop trusting
  it. Assert the rule, and no more than the rule.

      1  @Test
      2  void theLongestNameHasFourLetters() {
      3    List<String> names = List.of("Bo", "Alan", "Cleo");
      4    String longest =
      5        Collections.max(names, Comparator.comparing(String::length));
      6    assertThat(longest).isIn("Alan", "Cleo");
      7    assertThat(longest).isIn(names).hasSize(4);
      8  }

  Line 6 lists the right answers. Line 7 says what makes them right, which
  is shorter when there are many. You can also arrange things so that only
  one answer is right, as the scenario below does.

  The rule: a careful player wins at once if it can. If not, it blocks a
  line that the other player could finish next. Failing that, it picks any
  empty square. It leaves the board as it was.

  Scenario: It wins when it can
    Given the board
      | X | X |   |
      | O |   |   |
      |   |   | O |
    When a careful player X chooses
    Then the choice is (0, 2)

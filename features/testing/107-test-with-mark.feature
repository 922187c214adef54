Feature: Test that a copy is a board of its own
  We have right versions of Board's withMark (stage 29), and six with a
  planted bug. Add tests to WithMarkTest.java that pass on the right ones,
  and catch every bug. Its first test is this scenario, written in Java.

  New in testing: two objects that must share nothing. You cannot see
  sharing by looking. Just after the copy is made, a true copy and a second
  name for the same thing hold the same values. So change one, and then look
  at the other.

      1  @Test
      2  void aCopyOfAListGoesItsOwnWay() {
      3    List<String> mine = new ArrayList<>(List.of("tea"));
      4    List<String> yours = new ArrayList<>(mine);
      5    yours.add("cake");
      6    assertThat(mine).containsExactly("tea");
      7  }

  Asserting isNotSameAs would not be enough. Two different objects can still
  share a part, such as one row. And a copy can be free of its original, yet
  tied to another copy.

  isEqualTo cannot compare two boards, because Board has no equals method.
  The starter has a helper that writes a board as text. Compare that, and a
  failure shows you every square.

  Scenario: The copy has the new mark
    Given a new board of size 3
    Then the copy with X at (0, 2) is
      |   |   | X |
      |   |   |   |
      |   |   |   |

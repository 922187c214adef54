Feature: Test win on many boards at once
  We have right versions of Board's win (stage 22), and five with a planted
  bug. Add tests to WinTest.java that pass on the right ones, and catch
  every bug. A board can have any size. The first test is this scenario.

  New in testing: one test, many values. A @ParameterizedTest is JUnit's
  outline. It runs once for each value of its source, and gets that value as
  its parameter.

      1  @ParameterizedTest
      2  @ValueSource(strings = {"", " ", "   "})
      3  void spacesAloneAreBlank(String text) {
      4    assertThat(text.isBlank()).isTrue();
      5  }

  For several parameters, use @CsvSource. Each string is one run, with
  commas between its values. JUnit turns them into the parameters' types.

      1  @ParameterizedTest
      2  @CsvSource({"tic, 0, t", "tac, 1, a", "toe, 2, e"})
      3  void lettersCountFromZero(String word, int index, char letter) {
      4    assertThat(word.charAt(index)).isEqualTo(letter);
      5  }

  Now that an example costs one line, vary what you have so far kept the
  same. Code with a 3 where the size belongs is right on every board of the
  usual size. On a larger one, a mark must fill a whole line to win.

  Scenario: X wins with the top row
    Given the board
      | X | X | X |
      | O | O |   |
      |   |   |   |
    Then X has won

package coach.testing;

import static coach.proof.Trials.COURSE;
import static coach.testing.Attempts.screen;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a learner is told about scenarios of their own. */
class ScenariosTest {
  private static final String TWO_LINES =
      """
      Scenario: Two lines
        Given the board
          | X | O | X |
          | O | X | O |
          | X | O | X |
      """;

  @Test
  void weakOnesAreShownWhatTheyCaughtAndNudged() {
    assertThat(screen("101", "Scenario: The corner\nThen index 0 is a valid move"))
        .contains("1 of 6 caught", "refuses index 0 by \"The corner\"", "just below the lowest")
        .doesNotContain("index 8");
  }

  @Test
  void aWrongOneIsShownAtItsLine() {
    assertThat(screen("101", "Scenario: Nine\nThen index 9 is a valid move"))
        .contains("\"Nine\" fails on right code", "9 | Then index 9", "the scenario is wrong");
  }

  @Test
  void anOverStrictOneIsToldWhatIsLeftOpen() {
    assertThat(screen("102", TWO_LINES + "Then the winning line is 0, 4, 8"))
        .contains("one of several right answers", "which of two winning lines");
    assertThat(screen("102", TWO_LINES + "Then the winning line is 0, 4, 8 or 2, 4, 6"))
        .contains("1 of 6 caught");
  }

  @Test
  void twoBoardsAreSetSideBySide() {
    assertThat(
            screen("103", "Scenario: S\nWhen the player types \"1\"\nThen the board is unchanged"))
        .contains("expected but was | | X | |");
  }

  @Test
  void withoutAThenNothingIsCaught() {
    assertThat(screen("103", "Scenario: S\nWhen the player types \"0\", \"oops\", \"1\""))
        .contains("0 of 6 caught");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          101 | index 3 is not valid      | index 4 is not a valid move
          102 | there is no win line      | there is no winning line
          102 | the winer is X            | the winner is X
          103 | I type "4"                | the player types "oops", "5"
          """)
  void anUnknownStepGetsTheNearestAndTheList(String stage, String typed, String nearest) {
    assertThat(screen(stage, "Scenario: S\nThen " + typed))
        .contains("that it knows is: " + nearest + " The steps")
        .contains(COURSE.find(stage).data().values("step"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"101", "102", "103"})
  void everyStepOnTheListIsKnown(String stage) {
    for (String step : COURSE.find(stage).data().values("step")) {
      assertThat(screen(stage, "Scenario: S\n" + step)).doesNotContain("does not know");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Given an empty board/then index 0 is taken        ; Mind the capitals
          given an empty board/Then index 0 is a valid move ; did not run line 13
          Given the board/Then index 0 is a valid move      ; table belongs right below
          Given the board/| X | |/| | | |                   ; the same number of cells
          Given the board/| X | | |/Then the board is full  ; this has 3 in all
          When the player types "0"                         ; runs out of entries
          Then index <i> is a valid move                    ; needs a column of that name
          """)
  void aSlipIsNamed(String lines, String words) {
    assertThat(screen("103", "Scenario: S\n" + lines.replace('/', '\n'))).contains(words);
  }
}

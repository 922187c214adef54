package coach.grade;

import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Times;
import coach.intake.Parcel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a deadline costs, and which attempt counts. */
class LatenessTest {
  private static final String DUE = Term.SET + "due: 2026-03-27 23:59 Europe/Berlin\n";
  private static final String LATE = DUE + "late: {percent-a-day: 10, days: 3}\n";

  @TempDir Path folder;

  private static String attempt(String student, String time, String file) {
    return "Lab_" + student + "_attempt_2026-03-" + time + "_" + file;
  }

  /** The clocks go forward on the 29th. */
  @ParameterizedTest
  @CsvSource({
    "2026-03-27 23:59:59, 0",
    "2026-03-28 00:00:00, 1",
    "2026-03-27 23:00:00 Z, 1",
    "2026-03-28 23:59, 1",
    "2026-03-29 23:59, 2",
    "2026-03-30 00:00, 3",
    "2026-03-29 15:00:00 -07:00, 3"
  })
  void eachDayBegunCounts(String submitted, long days) {
    ZoneId berlin = ZoneId.of("Europe/Berlin");
    assertThat(new Deadline(Times.read("2026-03-27", berlin), null, berlin).daysLate(submitted))
        .contains(days);
  }

  @Test
  void theLatestAttemptThatHoldsCodeAndCameInTimeCounts() throws IOException {
    Parcel download =
        Parcel.of(attempt("a", "27-20-00-00", "TicTacToe.java"), Term.RIGHT)
            .and(attempt("a", "28-00-05-00", "essay.pdf"), "")
            .and(attempt("b", "27-20-00-00", "TicTacToe.java"), Term.HALF)
            .and(attempt("b", "29-10-00-00", "TicTacToe.java"), Term.RIGHT)
            .and(attempt("c", "27-20-00-00", "TicTacToe.java"), Term.HALF)
            .and(attempt("c", "31-00-00-00", "TicTacToe.java"), Term.RIGHT)
            .and(attempt("d", "31-00-00-00", "TicTacToe.java"), Term.RIGHT);
    Term term = new Term(folder).assignment(LATE).grade(download);
    assertThat(term.columns("student", "score", "raw", "penalty", "late", "note"))
        .containsExactly(
            "a|10|10|0|no|Attempt 1 of 2 counts, since no later one holds code.",
            "b|8|10|2|yes|The latest of 2 attempts counts. Handed in 2 days late, which costs 2.",
            "c|5|5|0|no|Attempt 1 of 2 counts, since later work came too late.",
            "d|0|10|10|yes|Handed in 4 days late, when work was no longer taken.");
    term.decisions("b,attempt,1\nc,due,+3 days\nd,attempt,1\na,attempt,3\n").grade(download);
    assertThat(term.columns("score")).containsExactly("10", "5", "9", "6");
    assertThat(term.notices()).singleElement().asString().endsWith("none of the 2 attempts.");
  }

  @Test
  void nothingIsTakenOffWithoutAPolicyAndNeverMoreThanWasEarned() throws IOException {
    Parcel download = Parcel.of(attempt("a", "31-00-00-00", "TicTacToe.java"), Term.HALF);
    Term term = new Term(folder);
    assertThat(term.assignment(DUE).grade(download).columns("score", "late"))
        .containsExactly("5|yes");
    assertThat(
            term.assignment(DUE + "late: {percent-a-day: 20}")
                .grade(download)
                .columns("score", "penalty"))
        .containsExactly("0|5");
  }

  @Test
  void moodlesSheetTellsTheTimeAndWhereNothingDoesTheNoteSaysSo() throws IOException {
    Term term =
        new Term(folder)
            .assignment(LATE)
            .gradebook(
                """
                Identifier,Full name,Grade,Maximum Grade,Last modified (submission)
                Participant 1,A,,10.00,"Saturday, 28 March 2026, 12:10 AM"
                Participant 2,B,,10.00,-
                """,
                false)
            .grade(
                Parcel.of("A_1_assignsubmission_file/TicTacToe.java", Term.RIGHT)
                    .and("B_2_assignsubmission_file/TicTacToe.java", Term.RIGHT));
    assertThat(term.columns("score", "submitted", "note"))
        .containsExactly(
            "9|2026-03-28 00:10|Handed in 1 day late, which costs 1.",
            "10||The time of handing in is unknown, so nothing was taken off for lateness.");
  }
}

package coach.classroom;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Assignment;
import coach.grade.Decision;
import coach.grade.DecisionsFile;
import coach.intake.Parcel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An instructor's decisions, from their file to the gradebook and the feedback. */
class DecisionsTest {
  private static final String SHEET =
      """
      Student,ID,SIS Login ID,Section,Kata (7)
      Points Possible,,,,20
      "A, S",101,s01,L1,
      "B, S",102,s02,L1,
      "C, S",103,s03,L2,
      "D, S",104,s04,L2,
      "E, S",105,s05,L2,
      """;
  private static final Parcel CLASS =
      Parcel.of("as_101_901_TicTacToe.java", Term.RIGHT)
          .and("bs_102_902_TicTacToe.java", Term.HALF);

  @TempDir Path folder;

  private DecisionsFile read(String text) throws IOException {
    return new DecisionsFile(
        Files.writeString(folder.resolve("d.csv"), text), Assignment.none(COURSE));
  }

  @Test
  void theyReachTheGradebookOnItsScale() throws IOException {
    Term term =
        new Term(folder)
            .assignment("stages: 3-4\npoints: {move: 3}")
            .gradebook(SHEET)
            .decisions(
                """
                student,what,value,comment
                s01,add,-1.5,No <b>name</b>
                102,position-taken,0.5,Only O is missing
                "C, S",same-as,s02,
                s02,comment,,See me
                S D,excused,,
                s09,total,3,
                s01,won,1,
                """)
            .grade(CLASS);
    assertThat(term.columns("student", "score", "max", "raw", "adjustment", "name", "section"))
        .containsExactly(
            "as|3.7|4|4|-0.3|A, S|L1",
            "bs|3.5|4|3.5|0|B, S|L1",
            "C, S|3.5|4|3.5|0|C, S|L2",
            "D, S||4|||D, S|L2");
    assertThat(term.text("gradebook.csv"))
        .contains("s01,L1,18.5\r", "s02,L1,17.5\r", "s03,L2,17.5\r", "s04,L2,EX\r", "s05,L2,\r");
    assertThat(term.text("students/as/feedback.md")).contains("# as: 18.5 of 20", "No \\<b\\>name");
    assertThat(term.text("students/bs/feedback.md")).contains("Only O is missing", "See me");
    assertThat(term.text("students/C, S/feedback.md"))
        .contains("Graded on the work of bs.", "Only O is missing")
        .doesNotContain("See me");
    assertThat(term.questions())
        .containsExactly(
            "The decision on line 7, \"s09,total,3\", was not applied: s09 matches nobody. | ",
            "The decision on line 8, \"s01,won,1\", was not applied: that stage was not set. | ");
    assertThat(term.text("index.html")).contains("Handed in nothing: 3", "E, S (L2)");
  }

  @Test
  void theLastTotalHoldsAndAdditionsComeAfterIt() throws IOException {
    Term term =
        new Term(folder)
            .decisions("as,add,1\nas,total,2\nas,total,7\nas,add,+0.5\nbs,add,-9")
            .grade(CLASS);
    assertThat(term.columns("score", "adjustment")).containsExactly("8.5|-1.5", "0|-5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zs,same-as,as", "as,same-as,zs", "as,same-as,zs\nzs,same-as,as"})
  void aPartnerWhoHandedInNothingNeverCostsTheOtherTheirWork(String rows) throws IOException {
    assertThat(new Term(folder).decisions(rows).grade(CLASS).columns("student", "score"))
        .containsExactly("as|10", "bs|5", "zs|10");
  }

  @Test
  void aNameThatFitsTwoIsNoOnes() throws IOException {
    Term term =
        new Term(folder)
            .decisions("as,total,1")
            .grade(Parcel.of("as_101_901_a.txt", "").and("as_102_902_a.txt", ""));
    assertThat(term.columns("score")).containsOnly("0");
    assertThat(term.questions())
        .singleElement()
        .asString()
        .endsWith("as fits 2 students. | as (101),total,1 | as (102),total,1");
  }

  @Test
  void whatIsDecidedAboutTheWorkReachesBothPartnersOnce() throws IOException {
    Parcel late = Parcel.of(Term.attempt("a", "29-10-00-00", "TicTacToe.java"), Term.HALF);
    Term term =
        new Term(folder)
            .assignment(Term.LATE)
            .decisions("b,same-as,a\nb,due,+2,Ill\nb,position-taken,50%\na,add,-1\nb,add,-1.0")
            .grade(late);
    assertThat(term.scores()).containsExactly("a|6.5", "b|6.5");
    assertThat(term.text("students/a/feedback.md")).doesNotContain("Ill");
  }

  @Test
  void aFullRunKeepsThemOrStops() throws IOException {
    Term term = new Term(folder).decisions("bs,add,1").grade(CLASS).grade(CLASS);
    assertThat(term.scores()).containsExactly("as|10", "bs|6");
    assertThat(term.notices())
        .anyMatch(notice -> notice.startsWith("The decisions are the earlier run's"));
    assertThatThrownBy(() -> term.assignment("stages: 5-8").grade(CLASS))
        .hasMessageContaining("Give --decisions again");
    assertThat(term.scores()).containsExactly("as|10", "bs|6");
  }

  @Test
  void noRowIsPassedOverInSilence() throws IOException {
    DecisionsFile file =
        read("Week 1\ns01,add,1\n\nstudent,what,value,comment\ns02,add,2,Good,ask the dean\n");
    assertThat(file.decisions().all())
        .map(each -> each.student() + each.comment())
        .containsExactly("s01", "s02Good");
    assertThat(file.notices())
        .satisfiesExactly(
            first -> assertThat(first).contains("line 1", "taken for a title"),
            second -> assertThat(second).contains("line 2", "above the heading"),
            third -> assertThat(third).contains("line 5", "not shown \"ask the dean\""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s01,add,-1.5,\"Late, again\"",
        "\uFEFFStudent;What;Value;Comment\r\ns01;Add;−1,5;Late, again\r\n;;;\r\n",
        "Week 1\n\ncomment\tvalue\twhat\tstudent\nLate, again\t'-1.5\tadd\t s01 \n",
        "student,what,value,comment\n# From the lab\ns01,add,-1.50,\"Late, again\"\n"
      })
  void theFileIsReadHoweverItWasSaved(String text) throws IOException {
    assertThat(read(text).decisions().all())
        .map(
            each ->
                List.of(each.student(), each.kind(), each.number().doubleValue(), each.comment()))
        .containsExactly(List.of("s01", Decision.Kind.ADD, -1.5, "Late, again"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s01,totl,3           | Did you mean total?
          s01,won,2            | more than the 1
          s01,add,1,5          | a cell too many
          s01,total,           | plain number
          s01,due,3/4/2026     | could mean two
          s01,due,+2           | has no due
          s01,excused,no       | empty, or yes
          s01,same-as,         | name the partner
          ,total,3             | must name a student
          s01 total 3          | must have the columns
          """)
  void aDoubtfulRowIsRefused(String row, String cause) {
    assertThatThrownBy(() -> read("\n" + row)).hasMessageContainingAll("line 2", cause);
  }
}

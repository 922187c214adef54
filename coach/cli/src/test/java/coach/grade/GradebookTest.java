package coach.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Course;
import coach.intake.Label;
import coach.intake.Lms;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scores out of 4 go into the sheets of Canvas and Moodle. */
class GradebookTest {
  private static final String CANVAS =
      """
      Student,ID,SIS Login ID,Section,Quiz (5),Kata (77)
      Points Possible,,,,3.00,10.00
      "A, S",101,s01,L1,2,
      "B, S",102,s02,L1,1,EX
      "C, S",103,s03,L1,,4
      "C, S",104,s04,L1,,6
      """;

  @TempDir Path folder;

  private GradebookCopy copy(String sheet, String column, @Nullable BigDecimal outOf)
      throws IOException {
    return copy(sheet, column, outOf, false);
  }

  private GradebookCopy copy(
      String sheet, String column, @Nullable BigDecimal outOf, boolean keepsGrades)
      throws IOException {
    Gradebook book = Gradebook.read(Files.writeString(folder.resolve("export.csv"), sheet), column);
    Scheme scheme = new Scheme(Course.stages().subList(0, 4), Map.of(), outOf, false);
    return new GradebookCopy(
        new Matching(book), new Scoring(scheme, Deadline.NONE, book.finalMax(scheme)), keepsGrades);
  }

  private static Graded.Row row(Lms lms, String id, String name, @Nullable Integer score) {
    return new Graded.Row(
        new Student(name, lms, Label.of(id, name)),
        score == null ? null : BigDecimal.valueOf(score),
        "",
        false,
        score == null,
        false);
  }

  @Test
  void gradesThatAreThereCanBeKept() throws IOException {
    GradebookCopy copy = copy(CANVAS.replace(",,6", ",,10.00"), "kata", null, true);
    Sheet filled =
        copy.fill(
            List.of(
                row(Lms.CANVAS, "101", "x", 3),
                row(Lms.CANVAS, "103", "y", 4),
                row(Lms.CANVAS, "104", "z", 4)));
    assertThat(filled.rows()).map(row -> row.get(5)).endsWith("7.5", "EX", "4", "10.00");
    assertThat(copy.notices())
        .endsWith(
            "An earlier grade was kept: C, S (4, not 10).",
            "Their feedback shows the new score, and not the one that was kept.");
  }

  @Test
  void aTeachersOwnColumnStaysAsItIs() throws IOException {
    String sheet =
        "Student,ID,Section,Notes,Kata (7)\nPoints Possible,,,,4\n=A,101,,+2 days extension,\n";
    assertThat(copy(sheet, "", null).fill(List.of(row(Lms.CANVAS, "101", "x", 3))).rows().get(2))
        .containsExactly("'=A", "101", "", "+2 days extension", "3");
  }

  @Test
  void canvasIsMatchedByIdAndScaledToItsMaximum() throws IOException {
    GradebookCopy copy = copy(CANVAS, "kata", null);
    Sheet filled =
        copy.fill(
            List.of(
                row(Lms.CANVAS, "101", "x", 3),
                row(Lms.CANVAS, "102", "y", 4),
                row(Lms.CANVAS, "103", "z", 0),
                row(Lms.CANVAS, "999", "s04", 4)));
    assertThat(filled.text())
        .isEqualToNormalizingNewlines(CANVAS.replace("L1,2,", "L1,2,7.5").replace(",,4", ",,0"));
    assertThat(copy.notices())
        .containsExactly(
            "Filled in 2 grades under \"Kata (77)\", out of 10.",
            "Not matched in the gradebook: s04.",
            "No work was matched, so left as they were: C, S.",
            "Excused, so left as they were: B, S.",
            "An earlier grade was replaced: C, S (4 to 0).");
  }

  @Test
  void aFolderIsMatchedByLoginButNeverByASharedName() throws IOException {
    GradebookCopy copy = copy(CANVAS, "77", null);
    Sheet filled =
        copy.fill(List.of(row(Lms.FOLDERS, "S01", "S01", 4), row(Lms.FOLDERS, "S C", "S C", 1)));
    assertThat(filled.text()).isEqualToNormalizingNewlines(CANVAS.replace("L1,2,", "L1,2,10"));
    assertThat(copy.notices()).contains("Not matched in the gradebook: S C (fits 2 rows).");
  }

  @Test
  void aFaultOfOursLeavesTheGradeAsItWas() throws IOException {
    Sheet filled = copy(CANVAS, "Kata", null).fill(List.of(row(Lms.CANVAS, "103", "z", null)));
    assertThat(filled.text()).isEqualToNormalizingNewlines(CANVAS);
  }

  @Test
  void moodleKeepsItsLanguageAndItsDecimalMark() throws IOException {
    String sheet = "\uFEFFID;Name;Bewertung;Bestwertung\r\nTeilnehmer/in11;=S1;;10,00\r\n";
    assertThat(copy(sheet, "", null).fill(List.of(row(Lms.MOODLE, "11", "x", 1))).rows().get(1))
        .containsExactly("Teilnehmer/in11", "'=S1", "2,5", "10,00");
  }

  @Test
  void aTeamsGradeGoesToItsMembersAndNotToTheParticipantOfItsNumber() throws IOException {
    String sheet =
        """
        Identifier,Group,Grade,Maximum Grade
        Participant 1,Team B,,4
        Participant 2,Team_A,,4
        Participant 3,Team_A,,4
        """;
    assertThat(copy(sheet, "", null).fill(List.of(row(Lms.MOODLE, "1", "Team A", 3))).rows())
        .map(row -> row.get(2))
        .containsExactly("Grade", "", "3", "3");
  }

  @Test
  void aSheetThatTheScoresMayNotFitIsRefused() {
    assertThatThrownBy(() -> copy(CANVAS, "", null))
        .hasMessageEndingWith("one of: Quiz (5), Kata (77).");
    assertThatThrownBy(() -> copy(CANVAS, "Quiz", BigDecimal.TEN))
        .hasMessageContaining("maximum of 3.00");
    assertThatThrownBy(() -> copy(CANVAS.replace("10.00", ""), "Kata", null))
        .hasMessageEndingWith("give one with --out-of.");
    assertThatThrownBy(() -> copy("a,b,c\n1,2,3\n", "", null))
        .hasMessageContaining("neither Canvas's gradebook");
  }
}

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

  private Filling filling(String sheet, String column, @Nullable BigDecimal outOf)
      throws IOException {
    return new Filling(
        Gradebook.read(Files.writeString(folder.resolve("export.csv"), sheet), column),
        new Scheme(Course.stages().subList(0, 4), Map.of(), outOf, false));
  }

  private static Graded.Row row(String id, String name, @Nullable Integer score) {
    return new Graded.Row(
        name,
        new Label(id, name, "", "", "", List.of()),
        score == null ? null : BigDecimal.valueOf(score),
        "");
  }

  @Test
  void canvasIsMatchedByIdAndScaledToItsMaximum() throws IOException {
    Filling filling = filling(CANVAS, "kata", null);
    Sheet filled =
        filling.fill(
            List.of(
                row("101", "x", 3), row("102", "y", 4), row("103", "z", 0), row("999", "s04", 4)),
            Lms.CANVAS);
    assertThat(filled.text())
        .isEqualToNormalizingNewlines(CANVAS.replace("L1,2,", "L1,2,7.5").replace(",,4", ",,0"));
    assertThat(filling.remarks())
        .containsExactly(
            "Filled in 2 grades under \"Kata (77)\", out of 10.",
            "Not matched in the gradebook: s04.",
            "No work was matched, so left as they were: C, S.",
            "Excused, so left as they were: B, S.",
            "An earlier grade was replaced: C, S.");
  }

  @Test
  void aFolderIsMatchedByLoginButNeverByASharedName() throws IOException {
    Filling filling = filling(CANVAS, "77", null);
    Sheet filled = filling.fill(List.of(row("S01", "S01", 4), row("S C", "S C", 1)), Lms.FOLDERS);
    assertThat(filled.text()).isEqualToNormalizingNewlines(CANVAS.replace("L1,2,", "L1,2,10"));
    assertThat(filling.remarks()).contains("Not matched in the gradebook: S C (fits 2 rows).");
  }

  @Test
  void aFaultOfOursLeavesTheGradeAsItWas() throws IOException {
    Sheet filled = filling(CANVAS, "Kata", null).fill(List.of(row("103", "z", null)), Lms.CANVAS);
    assertThat(filled.text()).isEqualToNormalizingNewlines(CANVAS);
  }

  @Test
  void moodleKeepsItsLanguageAndItsDecimalMark() throws IOException {
    String sheet = "\uFEFFID;Name;Bewertung;Bestwertung\r\nTeilnehmer/in11;=S1;;10,00\r\n";
    assertThat(filling(sheet, "", null).fill(List.of(row("11", "x", 1)), Lms.MOODLE).rows().get(1))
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
    assertThat(filling(sheet, "", null).fill(List.of(row("1", "Team A", 3)), Lms.MOODLE).rows())
        .map(row -> row.get(2))
        .containsExactly("Grade", "", "3", "3");
  }

  @Test
  void aSheetThatTheScoresMayNotFitIsRefused() {
    assertThatThrownBy(() -> filling(CANVAS, "", null))
        .hasMessageEndingWith("one of: Quiz (5), Kata (77).");
    assertThatThrownBy(() -> filling(CANVAS, "Quiz", BigDecimal.TEN))
        .hasMessageContaining("maximum of 3.00");
    assertThatThrownBy(() -> filling(CANVAS.replace("10.00", ""), "Kata", null))
        .hasMessageEndingWith("give one with --out-of.");
    assertThatThrownBy(() -> filling("a,b,c\n1,2,3\n", "", null))
        .hasMessageContaining("neither Canvas's gradebook");
  }
}

package coach.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.grade.Term;
import coach.intake.Parcel;
import coach.proof.Trials;
import coach.workspace.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A regrade of some leaves the rest as they were. */
class MergeTest {
  private static final Parcel CLASS =
      Parcel.of("sa_101_901_TicTacToe.java", Term.RIGHT)
          .and("sb_LATE_102_902_TicTacToe.java", Term.HALF)
          .and("sb_103_903_TicTacToe.java", Term.HALF)
          .and("sc_104_904_work.pdf", "");
  private static final String SHEET =
      "Student,ID,Section,Kata (7)\nPoints Possible,,,10\nA,101,,\nB,102,,\nB,103,,\nC,104,,\n";

  @TempDir Path folder;

  /** The folder that version 1.0 wrote for that class, with --stage 3-4 --out-of 10. */
  private Term released() throws IOException {
    Term term = new Term(folder);
    try (ZipInputStream zip =
        new ZipInputStream(getClass().getResourceAsStream("/released/results-1.0.zip"))) {
      for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
        if (!file.isDirectory()) {
          Disk.write(term.out().resolve(file.getName()), zip.readAllBytes());
        }
      }
    }
    return term;
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void oneOfTwoNamesakesIsGradedAgain(boolean byVersionOne) throws IOException {
    Term term = byVersionOne ? released() : new Term(folder).grade(CLASS);
    List<String> files =
        List.of(
            "students/sb (102)/feedback.md",
            "students/sb (102)/result.json",
            "sources/sa/" + Trials.BASICS);
    Map<String, String> before = new HashMap<>();
    for (String file : files) {
      before.put(file, term.text(file));
    }
    for (int run = 0; run < 2; run++) {
      term.gradebook(SHEET, false).merge(Parcel.of("sb_103_950_TicTacToe-1.java", Term.RIGHT));
      assertThat(term.columns("student", "score", "late"))
          .containsExactly("sa|10|no", "sb (102)|5|yes", "sb (103)|10|no", "sc|0|no");
      before.forEach((file, text) -> assertThat(term.out().resolve(file)).hasContent(text));
    }
    assertThat(term.text("gradebook.csv"))
        .contains("A,101,,10", "B,102,,5", "B,103,,10", "C,104,,0");
    assertThat(term.text("index.html")).contains("sb (102): 5 of 10", "public class TicTacToe");
    try (ZipFile zip = new ZipFile(term.out().resolve("feedback.zip").toFile())) {
      assertThat(zip.stream().map(file -> file.getName().replace("_feedback.txt", "")))
          .containsExactly("sa_101_901", "sb_LATE_102_902", "sb_103_950", "sc_104_904");
    }
  }

  @Test
  void decisionsReachThoseWhoAreKept() throws IOException {
    Term term =
        released()
            .decisions("102,add,2,Well argued\nsc,same-as,sa")
            .merge(Parcel.of("sd_105_905_a.pdf", ""));
    assertThat(term.columns("score")).containsExactly("10", "7", "5", "10", "0");
    assertThat(term.text("students/sb (102)/feedback.md")).contains("7 of 10", "Well argued");
    assertThat(term.notices()).contains("Not in the earlier results, and so added: sd.");
  }

  @Test
  void workThatCameByAnotherWayKeepsItsStudentsIdAndTime() throws IOException {
    Term term =
        new Term(folder)
            .assignment(Term.SET + "due: 2026-03-02\nlate: {percent-a-day: 10}")
            .decisions("s02,same-as,s01")
            .grade(Parcel.of("Lab_s01_attempt_2026-03-03-09-00-00_TicTacToe.java", Term.HALF))
            .merge(Parcel.of("S01/TicTacToe.java", Term.RIGHT));
    assertThat(term.columns("student", "score")).containsExactly("s01|9", "s02|9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stages: 3-5\nout-of: 10", "stages: 3-4", Term.SET + "points: {move: 4}"})
  void anotherSchemeIsRefusedAndNothingChanges(String assignment) throws IOException {
    Term term = released();
    String grades = term.text("grades.csv");
    assertThatThrownBy(() -> term.assignment(assignment).merge(CLASS))
        .hasMessageContaining("Give the same as then");
    assertThat(term.text("grades.csv")).isEqualTo(grades);
  }
}

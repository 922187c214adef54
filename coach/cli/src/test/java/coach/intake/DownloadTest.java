package coach.intake;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.grade.Attempt;
import coach.grade.Decisions;
import coach.grade.Roster;
import coach.grade.Student;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A class's download is known by its shape, as a zip and as a folder alike. */
class DownloadTest {
  @TempDir Path folder;

  /** A file that can be told from the others by its tag. */
  private static String java(String tag) {
    return "package tictactoe.basics; class TicTacToe {} // " + tag;
  }

  private void expect(Parcel parcel, Lms lms, String... students) throws IOException {
    for (Path path : List.of(parcel.zipIn(folder), parcel.saveIn(folder.resolve("class")))) {
      try (Download download = new Download(COURSE, path, false)) {
        assertThat(download.lms()).isEqualTo(lms);
        assertThat(describe(download)).containsExactly(students);
      }
    }
  }

  /** As "student|late|submitted|the tag of the file that counts". */
  private static List<String> describe(Download download) {
    Map<String, HandedIn> files = new HashMap<>();
    List<Attempt> attempts = new ArrayList<>();
    for (Submission each : download.submissions()) {
      String name = "" + files.size();
      files.put(name, each.unpack(COURSE));
      attempts.add(new Attempt(each.receipt(), 1, each.order(), List.of(name), false, 0));
    }
    List<String> students = new ArrayList<>();
    for (Student each : new Roster(attempts, null, Decisions.NONE, ZoneOffset.UTC).students()) {
      Attempt last = each.attempts().get(each.attempts().size() - 1);
      Work work =
          Work.read(
              HandedIn.ofAll(last.contents().stream().map(files::get).toList()),
              COURSE.track("basics"));
      String tag = work.sources().text(BASICS).orElse("").replaceFirst(".*// ", "");
      students.add(String.join("|", each.name(), last.receipt().late(), last.submitted(), tag));
    }
    return students;
  }

  @Test
  void anEntryForEachStudent() throws IOException {
    expect(
        Parcel.of("week1/s01/src/TicTacToe.java", java("a"))
            .and("week1/s02.zip", Parcel.of("TicTacToe.java", java("b")).zip())
            .and("week1/s03.java", java("c"))
            .and("week1/s04.pdf", "")
            .and("week1/roster.csv", "")
            .and("__MACOSX/._week1", ""),
        Lms.FOLDERS,
        "s01|||a",
        "s02|||b",
        "s03|||c",
        "s04|||");
  }

  @Test
  void canvas() throws IOException {
    expect(
        Parcel.of("sa_101_998_TicTacToe.java", java("old"))
            .and("sa_101_1002_TicTacToe-1.java", java("new"))
            .and("sb_LATE_102_900_lab_1_2.zip", Parcel.of("TicTacToe.java", java("b")).zip())
            .and("sb_103_901_TicTacToe.java", java("namesake"))
            .and("sc_104_text.html", "")
            .and("LATE_anon_x7Qp_905_TicTacToe.java", java("anon")),
        Lms.CANVAS,
        "anon_x7Qp|yes||anon",
        "sa|no||new",
        "sb (102)|yes||b",
        "sb (103)|no||namesake",
        "sc|no||");
  }

  @Test
  void datedNamesAreNotTakenForCanvas() throws IOException {
    expect(
        Parcel.of("s01_2026_03_02.java", java("a")).and("s02_2026_03_02.java", java("b")),
        Lms.FOLDERS,
        "s01_2026_03_02|||a",
        "s02_2026_03_02|||b");
  }

  @Test
  void moodle() throws IOException {
    expect(
        Parcel.of("S 01_11_assignsubmission_file/TicTacToe.java", java("a"))
            .and("S 01_11_assignsubmission_onlinetext/onlinetext.html", "")
            .and("S 02_12_assignsubmission_file_/src/TicTacToe.java", java("b"))
            .and("S 03_13_assignsubmission_file_TicTacToe.java", java("c")),
        Lms.MOODLE,
        "S 01|||a",
        "S 02|||b",
        "S 03|||c");
  }

  @Test
  void blackboard() throws IOException {
    expect(
        Parcel.of("Lab_1_s_01_attempt_2026-03-01-10-00-00_TicTacToe.java", java("old"))
            .and("Lab_1_s_01_attempt_2026-03-02-09-00-00_TicTacToe.java", java("new"))
            .and("Lab_1_s_01_attempt_2026-03-02-09-00-00.txt", "Name: S 01 (s_01)\r\n")
            .and("Lab_1_s02_attempt_2026-03-02-11-00-00.txt", "Name: S 02 (s02)\n"),
        Lms.BLACKBOARD,
        "s02||2026-03-02 11:00:00|",
        "s_01||2026-03-02 09:00:00|new");
  }

  @Test
  void brightspace() throws IOException {
    expect(
        Parcel.of("11-5 - S-01 - Sep 24, 2026 926 PM/TicTacToe.java", java("new"))
            .and("11-5 - S-01- Sep 24, 2026 1126 AM/TicTacToe.java", java("old"))
            .and("12-5 - S, 02 - Dec 7, 2026 1215 AM - TicTacToe.java", java("b"))
            .and("index.html", ""),
        Lms.BRIGHTSPACE,
        "S, 02||2026-12-07 00:15|b",
        "S-01||2026-09-24 21:26|new");
  }

  @Test
  void gradescope() throws IOException {
    String metadata =
        """
        submission_1:
          :submitters:
          - :name: S 01
            :sid: 007
          - :name: S 02
            :email: s02@example.edu
          :created_at: 2026-04-26 17:34:00.861687000 Z
        submission_2:
          :submitters: []
        """;
    expect(
        Parcel.of("export/submission_metadata.yml", metadata)
            .and("export/submission_1/TicTacToe.java", java("pair"))
            .and("export/submission_2/TicTacToe.java", java("b")),
        Lms.GRADESCOPE,
        "S 01||2026-04-26 17:34:00 Z|pair",
        "S 02||2026-04-26 17:34:00 Z|pair",
        "submission_2|||b");
  }

  @Test
  void oneSubmissionIsNotAClass() throws IOException {
    Path one = Parcel.of("TicTacToe.java", java("a")).saveIn(folder);
    assertThatThrownBy(() -> new Download(COURSE, one, false))
        .hasMessageEndingWith("use kata check for it.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"s01/TicTacToe.java", "s01.java", "s01_101_901_TicTacToe.java"})
  void butItMayBeMergedIntoOne(String file) throws IOException {
    Path one = Parcel.of(file, java("a")).saveIn(folder).resolve(Path.of(file).getName(0));
    try (Download download = new Download(COURSE, one, true)) {
      assertThat(describe(download)).singleElement().asString().matches("s01\\|.*\\|a");
    }
  }

  @Test
  void aZipThatIsCutShortIsRefused() throws IOException {
    Path cut = Parcel.of("cut.zip", "PK\3\4").saveIn(folder).resolve("cut.zip");
    assertThatThrownBy(() -> new Download(COURSE, cut, false))
        .hasMessageEndingWith("nor a whole zip file.");
  }
}

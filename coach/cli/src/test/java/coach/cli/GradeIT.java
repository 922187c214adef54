package coach.cli;

import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import coach.classroom.Term;
import coach.intake.Parcel;
import coach.proof.Run;
import coach.proof.Trials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar, as an instructor runs it. */
@Timeout(120)
class GradeIT {
  private static final String RIGHT = COURSE.reference().text(Trials.BASICS).orElseThrow();
  private static final String WRONG =
      Trials.body("input-to-index", "return 0;").text(Trials.BASICS).orElseThrow();

  @TempDir Path folder;

  @Test
  void fromACanvasDownloadToAFilledGradebook() throws IOException {
    Parcel.of("sa_101_901_TicTacToe.java", RIGHT)
        .and("sb_LATE_102_902_TicTacToe-1.java", WRONG)
        .and("sc_103_903_work.pdf", "")
        .zipIn(folder);
    String sheet = "Student,ID,Section,Kata (7)\nPoints Possible,,,10\nsa,101,,%s\nsb,102,,%s\n";
    Files.writeString(folder.resolve("export.csv"), sheet.formatted("", ""));

    Run run =
        Run.kata(
            folder,
            "grade download.zip --through 2 --jobs 1 --gradebook export.csv --out out".split(" "));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .contains(
            "Graded 3 students, from a Canvas download.",
            "sc has no score.",
            "sc is not matched in the gradebook.",
            "index.html");
    assertThat(folder.resolve("out/gradebook.csv")).hasContent(sheet.formatted("10", "5"));
    assertThat(Files.readAllLines(folder.resolve("out/grades.csv")))
        .contains("sa,2,2,,no,,1,1", "sb,1,2,,yes,,1,0");
    try (ZipFile zip = new ZipFile(folder.resolve("out/feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly(
              "sa_101_901_feedback.txt", "sb_LATE_102_902_feedback.txt", "sc_103_903_feedback.txt");
    }
  }

  /** The jar leaves out parts of its libraries, which the other tests have. */
  @Test
  void theJarOpensEachKindOfArchive() throws IOException {
    Parcel work = Parcel.of("TicTacToe.java", Term.RIGHT);
    Parcel.of("class/a.zip", work.zip())
        .and("class/b.tgz", work.tarGz())
        .and("class/c.7z", work.sevenZ())
        .and("class/d.tar", work.tar())
        .saveIn(folder);
    grade("class --stage 3");
    assertThat(Files.readAllLines(folder.resolve("out/grades.csv")).stream().skip(1))
        .map(row -> row.substring(0, 4))
        .containsExactly("a,1,", "b,1,", "c,1,", "d,1,");
  }

  @Test
  void aRegradeOfOneLosesNoOne() throws IOException {
    Parcel.of("class/s01/TicTacToe.java", Term.HALF)
        .and("class/s02/TicTacToe.java", Term.HALF)
        .and("again/s02/TicTacToe.java", Term.RIGHT)
        .and("week.yml", Term.SET)
        .and("week.csv", "s01,add,1\n")
        .and("other/s03/work.pdf", "")
        .saveIn(folder);
    grade("class --assignment week.yml --decisions week.csv");
    assertThat(grade("again/s02 --merge")).contains("Scores that changed: s02 (5 to 10).");
    List<String> merged = Files.readAllLines(folder.resolve("out/grades.csv"));
    assertThat(merged)
        .endsWith(
            "s01,6,10,The instructor added 1.,,,5,0,5,0,1",
            "s02,10,10,The latest of 2 attempts counts.,,,5,5,10,0,0");
    assertThat(grade("other --assignment week.yml"))
        .contains("earlier work of 2 students", "out-earlier");
    assertThat(Run.typing("", folder, "sh", "-c", "git init -q && git status --short").out())
        .contains("week.yml")
        .doesNotContain("out");
    assertThat(Files.readAllLines(folder.resolve("out-earlier/grades.csv"))).isEqualTo(merged);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aRunHoldsItsFolderAndKillingItLeavesTheOldResults() throws Exception {
    Parcel.of("class/s01/TicTacToe.java", Term.HALF)
        .and("class/s02/a.txt", "")
        .and("s01/TicTacToe.java", RIGHT)
        .saveIn(folder);
    grade("class --track basics");
    String before = Files.readString(folder.resolve("out/grades.csv"));
    Process kata =
        new ProcessBuilder(
                Run.JAVA, "-jar", Run.JAR.toString(), "grade", "s01", "--merge", "--out", "out")
            .directory(folder.toFile())
            .start();
    while (kata.isAlive() && kata.children().findAny().isEmpty()) {
      Thread.sleep(20);
    }
    Run.typing("", folder, "kill", "-STOP", String.valueOf(kata.pid()));
    Run second = Run.kata(folder, "grade", "--merge", "--out", "out");
    kata.destroyForcibly().waitFor();
    assertThat(second.err()).startsWith("Another kata grade");
    assertThat(folder.resolve("out/grades.csv")).hasContent(before);
    assertThat(grade("s01 --merge")).contains("s01 (1 to 15)");
  }

  private String grade(String arguments) {
    Run run = Run.kata(folder, ("grade --quick --jobs 1 --out out " + arguments).split(" "));
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void namesWithAccentsStayApartInAnAsciiLocale() throws IOException {
    String script =
        """
        mkdir -p "class/$(printf 's\\303\\250')" "class/$(printf 's\\303\\251')"
        for LC_ALL in C.UTF-8 C; do
          export LC_ALL
          "$0" -Duser.language=tr -jar "$1" grade class --through 1 --out out || exit
        done
        """;
    Run run = Run.typing("", folder, "sh", "-c", script, Run.JAVA, Run.JAR.toString());
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(folder.resolve("out/grades.csv")).content(UTF_8).contains("\nsè,0,1,", "\nsé,0,1,");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void anInterruptedRunLeavesNoResultsAndNoWorker() throws Exception {
    Parcel.of("s01/TicTacToe.java", RIGHT).and("s02/TicTacToe.java", WRONG).zipIn(folder);
    Process kata =
        new ProcessBuilder(
                Run.JAVA, "-jar", Run.JAR.toString(), "grade", "download.zip", "--out", "out")
            .directory(folder.toFile())
            .start();
    while (kata.isAlive() && kata.children().findAny().isEmpty()) {
      Thread.sleep(20);
    }
    List<ProcessHandle> workers = kata.children().toList();

    kata.destroy();

    assertThat(kata.waitFor()).isNotZero();
    assertThat(folder.resolve("out")).doesNotExist();
    assertThat(workers)
        .isNotEmpty()
        .allSatisfy(worker -> assertThat(worker.onExit()).succeedsWithin(30, TimeUnit.SECONDS));
  }
}

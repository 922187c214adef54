package coach.report;

import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Course;
import coach.course.Resources;
import coach.engine.Engine;
import coach.grade.Grade;
import coach.grade.Graded;
import coach.grade.Graders;
import coach.grade.Scheme;
import coach.intake.Download;
import coach.intake.Label;
import coach.intake.Parcel;
import coach.intake.Submission;
import coach.intake.Work;
import coach.proof.Trials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is written for a class. */
class ClassReportTest {
  private static final Scheme SCHEME =
      new Scheme(List.of(Course.find("turn-count")), Map.of(), null, false);
  private static final String WRONG =
      Trials.body("turn-count", "return 0; // </pre></template><script>go()")
          .text(Trials.BASICS)
          .orElseThrow();

  @TempDir Path folder;

  private Path grade(Parcel parcel) throws IOException {
    Path out = folder.resolve("a/b/out");
    try (Download download = new Download(parcel.zipIn(folder));
        ResultsFolder results = new ResultsFolder(out)) {
      ClassReport report = new ClassReport(results, SCHEME);
      for (Submission each : download.submissions()) {
        Work work = Work.read(each.uploads(), SCHEME.stages());
        report.add(new Graded(each, Grade.of(work, SCHEME, Trials.ENGINE), ""));
      }
      report.finish("week 1", List.of());
      results.commit();
    }
    return out;
  }

  @Test
  void namesAndCodeStayText() throws IOException {
    Path out =
        grade(Parcel.of("=1+1;@A1/TicTacToe.java", WRONG).and("<img src=x>[a](b)\033/<i>.pdf", ""));
    assertThat(Files.readAllLines(out.resolve("grades.csv")))
        .containsExactly(
            "\uFEFFstudent,score,max,note,late,submitted,turn-count",
            "<img src=x>[a](b)\\u001b,0,1,\"There is no .java file, only <i>.pdf.\",,,0",
            "'=1+1;'@A1,0,1,,,,0");
    assertThat(Files.readString(out.resolve("index.html")))
        .contains("&lt;script&gt;go()", "&lt;img src")
        .doesNotContain("<img", "<i>.pdf", "<script>go", "\033");
    assertThat(out.resolve("students/_img src=x_[a](b)_u001b/feedback.md"))
        .content()
        .startsWith("# \\<img src=x\\>\\[a\\](b)");
  }

  @Test
  void nothingIsWrittenOutsideItsFolder() throws IOException {
    grade(
        Parcel.of("../../s01/../../TicTacToe.java", WRONG)
            .and("/S01/x.pdf", "")
            .and("C:\\x.pdf", "")
            .and("nul/x.pdf", ""));
    assertThat(Resources.filesUnder(folder))
        .filteredOn(file -> !file.matches("a/b/out/(starter/.*|[^/]+|students/.*\\.json)"))
        .containsExactly(
            "a/b/out/sources/s01-2/" + Trials.BASICS,
            "a/b/out/students/C_/feedback.md",
            "a/b/out/students/S01/feedback.md",
            "a/b/out/students/nul_/feedback.md",
            "a/b/out/students/s01-2/feedback.md",
            "download.zip");
  }

  @Test
  void oneMistakeOfTwoStudentsIsShownOnceWithItsBoard() throws IOException {
    Path out =
        grade(Parcel.of("s01/TicTacToe.java", WRONG).and("s02/TicTacToe.java", "\n" + WRONG));
    assertThat(Files.readString(out.resolve("index.html")))
        .containsOnlyOnce("<table class=\"board\"")
        .contains("<summary>2 students</summary>", "<b>2</b></summary><p class=\"aside\">s01, s02");
  }

  @Test
  void aFaultOfOursIsNoZero() throws IOException {
    Label label = new Label("s01", "s01", "", "", "", List.of());
    Submission breaksUs = new Submission("s01", label, Collections.singletonList(null), 1);
    try (ResultsFolder results = new ResultsFolder(folder);
        Graders graders = new Graders(SCHEME, Engine.defaultRelease(), 1)) {
      ClassReport report = new ClassReport(results, SCHEME);
      graders.grade(List.of(breaksUs), report::add);
      report.finish("week 1", List.of());
      results.commit();
    }
    assertThat(Files.readAllLines(folder.resolve("grades.csv")).get(1))
        .matches("s01,,1,\"?Not graded. kata itself failed.*,,,");
    assertThat(folder.resolve("index.html")).content().contains(">not graded</td>");
  }
}

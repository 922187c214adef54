package coach.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Course;
import coach.course.Resources;
import coach.engine.Engine;
import coach.grade.Deadline;
import coach.grade.Grader;
import coach.grade.Graders;
import coach.grade.HandIn;
import coach.grade.Scheme;
import coach.grade.Scoring;
import coach.grade.Student;
import coach.grade.Term;
import coach.grade.ToGrade;
import coach.intake.Label;
import coach.intake.Lms;
import coach.intake.Parcel;
import coach.intake.Submission;
import coach.proof.Trials;
import coach.source.CourseSources;
import coach.source.Sources;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is written for a class. */
class ClassResultsTest {
  private static final String WRONG =
      Trials.body("turn-count", "return 0; // </pre></template><script>go()")
          .text(Trials.BASICS)
          .orElseThrow();

  @TempDir Path folder;

  private Term grade(Parcel parcel) throws IOException {
    return new Term(folder).assignment("stages: turn-count").grade(parcel);
  }

  @Test
  void namesAndCodeStayText() throws IOException {
    Term term =
        grade(Parcel.of("=1+1;@A1/TicTacToe.java", WRONG).and("<img src=x>[a](b)\033/<i>.pdf", ""));
    assertThat(term.text("grades.csv").lines())
        .satisfiesExactly(
            header ->
                assertThat(header)
                    .isEqualTo(
                        "\uFEFFstudent,score,max,note,late,submitted,turn-count,raw,penalty,adjustment"),
            first ->
                assertThat(first).startsWith("<img src=x>[a](b)\\u001b,0,1,").contains("<i>.pdf"),
            second -> assertThat(second).isEqualTo("'=1+1;'@A1,0,1,,,,0,0,0,0"));
    assertThat(term.text("index.html"))
        .contains("&lt;script&gt;go()", "&lt;img src")
        .doesNotContain("<img", "<i>.pdf", "<script>go", "\033");
    assertThat(term.text("students/_img src=x_[a](b)_u001b/feedback.md"))
        .startsWith("# \\<img src=x\\>\\[a\\](b)");
  }

  @Test
  void nothingIsWrittenOutsideItsFolder() throws IOException {
    grade(
        Parcel.of("../../s01/../../TicTacToe.java", WRONG)
            .and("/S01/x.pdf", "")
            .and("C:\\x.pdf", "")
            .and("nul/x.pdf", ""));
    assertThat(Resources.filesUnder(folder.resolve("a")))
        .filteredOn(
            file ->
                !file.matches("b/out/((starter|answers|.kata-merge)/.*|[^/]+|students/.*\\.json)"))
        .containsExactly(
            "b/out/sources/s01-2/" + Trials.BASICS,
            "b/out/students/C_/feedback.md",
            "b/out/students/S01/feedback.md",
            "b/out/students/nul_/feedback.md",
            "b/out/students/s01-2/feedback.md");
  }

  @Test
  void oneMistakeOfTwoStudentsIsShownOnceWithItsBoard() throws IOException {
    Term term =
        grade(Parcel.of("s01/TicTacToe.java", WRONG).and("s02/TicTacToe.java", "\n" + WRONG));
    assertThat(term.text("index.html"))
        .containsOnlyOnce("<table class=\"board\"")
        .contains("<summary>2 students</summary>", "<b>2</b></summary><p class=\"aside\">s01, s02");
  }

  @Test
  void aMistakeThatIsAboutNoBoardGetsNone() throws IOException {
    Term term =
        new Term(folder)
            .assignment("stages: 2")
            .grade(
                new Parcel()
                    .and("s01/", Trials.body("input-to-index", "return 0;"))
                    .and("s02/a.pdf", ""));
    assertThat(term.text("index.html"))
        .contains("<h3>Stage 2: input-to-index</h3>")
        .doesNotContain("<table class=\"board\"");
  }

  @Test
  void everyStudentOfCanvasGetsAFileOfTheKindThatCanvasWillCallIt() throws IOException {
    Term term =
        new Term(folder)
            .grade(
                Parcel.of("sa_101_901_TicTacToe.java", Term.HALF)
                    .and("sa_101_902_essay.pdf", "")
                    .and(
                        "LATE_anon_x7Qp_903_lab.zip", Parcel.of("TicTacToe.java", Term.RIGHT).zip())
                    .and("sc_103_904_workbook.ipynb", "{}")
                    .and("sd_104_text.html", ""));
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(term.out().resolve("feedback.zip").toFile())) {
      for (ZipEntry each : Collections.list(zip.entries())) {
        files.put(each.getName(), zip.getInputStream(each).readAllBytes());
      }
    }
    assertThat(files)
        .containsOnlyKeys(
            "sa_101_901_feedback.txt",
            "LATE_anon_x7Qp_903_feedback.zip",
            "sc_103_904_feedback.ipynb",
            "sd_104_feedback.txt");
    assertThat(new String(files.get("sa_101_901_feedback.txt"), UTF_8).lines())
        .allMatch(line -> line.startsWith("//"))
        .endsWith("// Score: 5 of 10");
    try (ZipInputStream inner =
        new ZipInputStream(
            new ByteArrayInputStream(files.get("LATE_anon_x7Qp_903_feedback.zip")))) {
      assertThat(inner.getNextEntry().getName()).isEqualTo("feedback.txt");
      assertThat(new String(inner.readAllBytes(), UTF_8)).endsWith("Score: 10 of 10\n");
    }
    assertThat(
            JsonParser.parseString(new String(files.get("sc_103_904_feedback.ipynb"), UTF_8))
                .getAsJsonObject()
                .get("cells")
                .toString())
        .contains("Score: 0 of 10");
    assertThat(term.notices()).singleElement().asString().endsWith("into a comment: sd.");
  }

  @Test
  void aFlagIsForTheInstructorAloneAndCostsNothing() throws IOException {
    Sources copied = CourseSources.reference().where(Trials.BASICS::equals);
    Term term =
        new Term(folder)
            .assignment("stages: 1-15")
            .decisions("s02,same-as,s01")
            .grade(new Parcel().and("s01/", copied).and("s03/a.pdf", ""));
    assertThat(term.text("index.html"))
        .containsOnlyOnce("the same as the reference</button>")
        .contains("<template id=\"the-reference\">");
    assertThat(term.columns("score")).containsExactly("15", "15", "0");
    assertThat(term.text("students/s01/feedback.md")).doesNotContain("same", "reference");
  }

  @Test
  void aFaultOfOursIsNoZero() throws IOException {
    Scheme scheme = new Scheme(List.of(Course.find("won")), Map.of(), null, false);
    Label label = Label.of("s01", "s01");
    Submission breaksUs =
        new Submission(
            "s01", List.of(new Submission.Attempt(label, Collections.singletonList(null))));
    ToGrade who =
        ToGrade.of(new Student("s01", Lms.FOLDERS, label), new HandIn.Fresh(breaksUs, "", ""));
    Grader grader = new Grader(new Scoring(scheme, Deadline.NONE, scheme.max()), true);
    try (ResultsFolder written = new ResultsFolder(folder);
        Graders graders = new Graders(grader, Engine.defaultRelease(), 1)) {
      ClassResults results =
          new ClassResults(written, scheme, new Layout(false, null), new EarlierResults(folder));
      graders.grade(List.of(who), results::add);
      results.finish("week 1", List.of());
      written.commit(false);
    }
    assertThat(Files.readAllLines(folder.resolve("grades.csv")).get(1))
        .matches("s01,,1,\"?Not graded. kata itself failed.*,,,");
    assertThat(folder.resolve("index.html")).content().contains(">not graded</button>");
  }
}

package coach.report;

import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import coach.classroom.Term;
import coach.course.Resources;
import coach.course.Sources;
import coach.engine.Engine;
import coach.intake.Parcel;
import coach.proof.Trials;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is written for a class. */
class ClassReportTest {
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
                assertThat(first).startsWith("<img src=x>[a](b)\\u001b,,1,").contains("<i>.pdf"),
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
                !file.matches(
                    "b/out/((starter|answers|.kata-merge|.kata-store)/.*|[^/]+|students/.*\\.json)"))
        .containsExactly(
            "b/out/sources/s01/" + Trials.BASICS,
            "b/out/students/C_/feedback.md",
            "b/out/students/nul_/feedback.md",
            "b/out/students/s01/feedback.md");
  }

  @Test
  void oneMistakeOfTwoStudentsIsShownOnceWithItsBoard() throws IOException {
    Term term =
        grade(Parcel.of("s01/TicTacToe.java", WRONG).and("s02/TicTacToe.java", "\n" + WRONG));
    assertThat(term.text("index.html"))
        .containsOnlyOnce("<table class=\"picture\"")
        .contains("<summary>2 students</summary>", "data-index=\"1\" data-number=\"6\">s02<");
  }

  @Test
  void oneMistakeInOtherWordsOrStagesIsOneCard() throws IOException {
    String taken = "\"X\".equals(board[index]) || \"O\".equals(board[index])";
    Term term =
        new Term(folder)
            .grade(
                Parcel.of(
                        "s01/TicTacToe.java",
                        Term.RIGHT.replace(taken, "board[index] == \"X\" || board[index] == \"O\""))
                    .and(
                        "s02/TicTacToe.java",
                        Term.RIGHT.replace(
                            taken, "board[index] != null && board[index] != \" \"")));
    assertThat(term.text("index.html"))
        .containsOnlyOnce("<article>")
        .contains("<summary>2 students</summary>");
  }

  @Test
  void thePageCountsMarksAsDecidedAndSortsNamesAsAPersonWould() throws IOException {
    Parcel work = new Parcel();
    Stream.of("Zoe", "Émile", "s10", "s2")
        .forEach(name -> work.and(name + "/TicTacToe.java", Term.HALF));
    Term term =
        new Term(folder).assignment(Term.LATE).decisions("Zoe,4,100%\ns2,excused").grade(work);
    assertThat(term.columns("student")).containsExactly("Émile", "s2", "s10", "Zoe");
    assertThat(term.text("index.html"))
        .contains(
            "Due Fri 27 Mar 2026, 23:59 Europe/Berlin. Each day late costs 10%",
            "<td>3</td><td>1</td>", "<b>2</b></summary>", "class=\"decided\"");
  }

  @Test
  void workThatDoesNotCompileHasANoteHoweverWellItScores() throws IOException {
    Term term =
        new Term(folder)
            .grade(
                Parcel.of("s01/TicTacToe.java", Term.RIGHT.replace("= mark;", "= marks;"))
                    .and("s02/a.txt", ""));
    assertThat(term.columns("score", "note").get(0))
        .startsWith("5|As it was handed in, it does not compile: see line 5");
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
        .doesNotContain("<table class=\"picture\"");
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
                    .and("sc_103_904_workbook.ipynb", "{\"cells\": []}")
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
    Sources copied = COURSE.reference().where(Trials.BASICS::equals);
    Term term =
        new Term(folder)
            .assignment("stages: 1-15")
            .decisions("s02,same-as,s01")
            .grade(new Parcel().and("s01/", copied).and("s03/a.txt", ""));
    assertThat(term.text("index.html"))
        .containsOnlyOnce("the same as the reference</button>")
        .contains("<template id=\"the-reference\">");
    assertThat(term.columns("score")).containsExactly("15", "15", "0");
    assertThat(term.text("students/s01/feedback.md")).doesNotContain("same", "reference");
  }

  @Test
  void aFaultOfOursIsNoZeroAndIsNotRemembered() throws IOException {
    Term term = new Term(folder).decisions("s01,add,1");
    Parcel work = Parcel.of("s01/TicTacToe.java", Term.RIGHT).and("s02/TicTacToe.java", Term.RIGHT);
    String classPath = System.getProperty("java.class.path");
    new Term(folder.resolve("before")).grade(work);
    try (Engine failing = new Engine(COURSE)) {
      System.setProperty("java.class.path", "nowhere"); // So no worker can start.
      term.on(failing).grade(work);
    } finally {
      System.setProperty("java.class.path", classPath);
    }
    assertThat(term.scores()).containsExactly("s01|", "s02|");
    assertThat(term.questions().get(0))
        .contains("no verdict on the code", "grade --merge --out out");
    assertThat(term.text("index.html")).contains(">not graded</button>");
    assertThat(term.on(Trials.ENGINE).merge().scores()).containsExactly("s01|11", "s02|10");
  }
}

package coach.report;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.classroom.Term;
import coach.course.Assignment;
import coach.course.Sources;
import coach.course.Stage;
import coach.grade.Deadline;
import coach.grade.Decisions;
import coach.grade.Judgement;
import coach.grade.PointScheme;
import coach.grade.Score;
import coach.grade.ScoreRules;
import coach.grade.Student;
import coach.grade.StudentRecord;
import coach.grade.WorkFeedback;
import coach.intake.Work;
import coach.proof.Trials;
import coach.result.Edit;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.result.Remark;
import coach.result.Status;
import coach.result.Trace;
import coach.result.Verdict;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the faulty line, the edit, the trace and remarks are shown, and where they are not. */
class InsightsShownTest {
  private static final Stage MOVE = COURSE.find("move");
  private static final Stage TAKEN = COURSE.find("position-taken");
  private static final PointScheme SCHEME =
      new PointScheme(List.of(MOVE, TAKEN), Map.of(), null, false);
  private static final Place LINE = new Place(Trials.BASICS, 9);
  private static final Failure VAGUE = Failure.note("It is wrong.").at(new Place(Trials.BASICS, 8));
  private static final Failure EXACT =
      VAGUE
          .pinpointing(Quote.of(LINE, Term.HALF))
          .mendedBy(new Edit(LINE, "return a;", "return secret<b>;"))
          .traced(
              new Trace(
                  "call()",
                  List.of(new Trace.Row(LINE, "return a;", "gives </details>", true)),
                  ""));

  @TempDir Path folder;

  private static Score score(Verdict taken) {
    Verdict move =
        Verdict.of(MOVE, Status.PASSED)
            .remarking(
                List.of(new Remark("tidy", new Place(Trials.BASICS, 5), "Say it once.", "a + a")));
    Work work = Work.of(new Sources(Map.of(Trials.BASICS, Term.HALF)));
    Deadline none = Deadline.of(Assignment.none(COURSE));
    return new ScoreRules(SCHEME, none, SCHEME.max())
        .score(
            new StudentRecord(
                new Student("s01", List.of(), List.of(), List.of()),
                null,
                "",
                "",
                none,
                Decisions.NONE,
                List.of()),
            WorkFeedback.of(
                work,
                SCHEME.stages(),
                stages -> Judgement.of(work.sources(), List.of(move, taken), List.of())));
  }

  private static Score score(Failure failure) {
    return score(Verdict.of(TAKEN, Status.FAILED).with(failure));
  }

  private String page(Failure failure) throws IOException {
    ClassReport report = new ClassReport(new Draft(folder), SCHEME, new ExtraColumns(false, false));
    report.add(score(failure));
    report.finish(
        new ClassReport.Heading(
            "week 1", Assignment.none(COURSE), List.of(), List.of(), List.of()));
    return Files.readString(folder.resolve("index.html"));
  }

  @Test
  void withoutEvidenceTheWholeMethodIsMarked() throws IOException {
    assertThat(Format.TEXT.of(score(VAGUE)))
        .contains("TicTacToe.java, lines 8 to 10")
        .doesNotContain("Look at");
    assertThat(Format.GITHUB.of(score(VAGUE))).contains(",line=8,endLine=10,");
    assertThat(Format.JSON.of(score(VAGUE))).doesNotContain("\"pinpointed\": true");
    assertThat(page(VAGUE)).contains("data-from=\"8\" data-to=\"10\">");
  }

  @Test
  void withEvidenceTheLineIs() throws IOException {
    assertThat(Format.TEXT.of(score(EXACT)))
        .contains("Look at  " + Stage.path(Trials.BASICS) + ":9\n");
    assertThat(Format.GITHUB.of(score(EXACT))).contains(",line=9,title=");
    assertThat(Format.JSON.of(score(EXACT))).containsOnlyOnce("\"pinpointed\": true");
    assertThat(page(EXACT)).contains("data-from=\"9\" data-to=\"9\" data-pinpointed>");
  }

  @Test
  void theEditIsOnTheClassPageAlone() throws IOException {
    assertThat(page(EXACT)).contains("+ return secret&lt;b&gt;;");
    assertThat(folder.resolve("students/s01/feedback.md")).content().doesNotContain("secret");
    assertThat(Format.values())
        .allSatisfy(format -> assertThat(format.of(score(EXACT))).doesNotContain("secret"));
  }

  @Test
  void theTraceIsFolded() throws IOException {
    assertThat(page(EXACT)).contains("<details class=\"trace\">", "gives &lt;/details&gt;");
    assertThat(folder.resolve("students/s01/feedback.md"))
        .content()
        .containsSubsequence(
            "<details><summary>Trace", "```text\n", "gives </details>", "```\n\n</details>");
  }

  @Test
  void remarksAreInTheFeedbackAndSummedUpAndCostNothing() throws IOException {
    assertThat(page(VAGUE)).contains("<b>1 student</b> Say it once.");
    assertThat(folder.resolve("students/s01/feedback.md"))
        .content()
        .contains("# s01: 1 of 2", "line 5 of TicTacToe.java: Say it once.\n\n  a + a");
    assertThat(JsonParser.parseString(Format.JSON.of(score(VAGUE))).toString())
        .contains("\"remarks\":[{\"id\":\"tidy\",\"line\":5,\"text\":\"Say it once.\"}]");
  }

  @Test
  void theNoteSaysWhatCouldNotBeJudged() {
    Score grade = score(Verdict.of(TAKEN, Status.FAILED).with(VAGUE).waitingFor(List.of(MOVE)));
    assertThat(grade.notes())
        .containsExactly(
            "These could not be judged until stage 3 (move) is right, and may be right themselves: position-taken.");
    assertThat(grade.feedback().stages().get(1).mistake()).isNull();
  }
}

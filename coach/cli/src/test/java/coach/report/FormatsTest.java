package coach.report;

import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Assignment;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Times;
import coach.grade.Deadline;
import coach.grade.PointScheme;
import coach.grade.Score;
import coach.grade.ScoreRules;
import coach.grade.StudentRecord;
import coach.grade.WorkFeedback;
import coach.intake.Work;
import coach.proof.Trials;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;

/** One grade in every format. Its student has tried to give orders in a message and a file name. */
class FormatsTest {
  private static final Sources SOURCES =
      Trials.body(
          "turn-count",
          "throw new IllegalStateException(board.length + \"</failure>```\\033[2J\\0\\n::error::x ##[y]\");");
  private static final List<Stage> STAGES =
      List.of(COURSE.find("move"), COURSE.find("turn-count"), COURSE.find("current-player"));
  private static final PointScheme SCHEME =
      new PointScheme(STAGES, Map.of(), BigDecimal.TEN, false);
  private static final Deadline NEVER = Deadline.of(Assignment.none(COURSE));
  private static final Score GRADE =
      new ScoreRules(SCHEME, NEVER, BigDecimal.TEN)
          .score(
              StudentRecord.alone("", NEVER),
              WorkFeedback.of(
                  new Work(
                      SOURCES,
                      Map.of(Trials.BASICS, "a,b::\"<\n.java"),
                      List.of("<b>\n::stop-commands::x"),
                      Map.of(),
                      false),
                  STAGES,
                  Trials.ENGINE,
                  true));

  private static JsonObject json(String text) {
    return JsonParser.parseString(text).getAsJsonObject();
  }

  private static List<String> column(JsonObject document, String list, String field) {
    return document.getAsJsonArray(list).asList().stream()
        .map(each -> each.getAsJsonObject().get(field).getAsString())
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void noFormatLetsAStudentSteerATerminalOrALog(Format format) {
    assertThat(format.of(GRADE))
        .contains("error::x")
        .doesNotContain("\033", "\0", "##[")
        .doesNotContainPattern("(?m)^\\s*::(error::|stop)");
  }

  @Test
  void text() {
    assertThat(Format.TEXT.of(GRADE))
        .contains("  6  turn-count         failed   0/3.33\n")
        .endsWith("Score: 6.67 of 10\n");
  }

  @Test
  void jsonHasTheFieldsOfTheContract() {
    JsonObject report = json(Format.JSON.of(GRADE));
    assertThat(report.toString())
        .startsWith(
            "{\"version\":1,\"passed\":1,\"total\":3,\"current\":\"turn-count\",\"stages\":[");
    assertThat(report.getAsJsonArray("stages").get(0).getAsJsonObject().keySet())
        .containsExactly(
            "number",
            "id",
            "track",
            "status",
            "skipped",
            "message",
            "diagnosis",
            "file",
            "line",
            "pinpointed",
            "remarks");
    assertThat(column(report, "stages", "status")).containsExactly("passed", "failed", "carried");
    assertThat(column(report, "stages", "file")).containsOnly(Stage.SOURCE_ROOT + Trials.BASICS);
  }

  @Test
  void junitIsWellFormed() throws Exception {
    Document report =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(Format.JUNIT.of(GRADE).getBytes(UTF_8)));
    assertThat(
            report
                .getElementsByTagName("testsuite")
                .item(0)
                .getAttributes()
                .getNamedItem("name")
                .getNodeValue())
        .isEqualTo("kata");
    assertThat(report.getElementsByTagName("testcase").getLength()).isEqualTo(3);
    assertThat(report.getElementsByTagName("failure").getLength()).isEqualTo(1);
    assertThat(report.getElementsByTagName("failure").item(0).getTextContent())
        .startsWith("failed, 0/3.33")
        .contains("</failure>")
        .endsWith("Score: 6.67 of 10");
  }

  @Test
  void gradescopeIsToldThatAllIsText() {
    JsonObject report = json(Format.GRADESCOPE.of(GRADE));
    assertThat(report.get("score").getAsString()).isEqualTo("6.67");
    assertThat(report.get("output_format").getAsString()).isEqualTo("text");
    assertThat(column(report, "tests", "status")).containsExactly("passed", "failed", "passed");
    assertThat(column(report, "tests", "score")).containsExactly("3.33", "0", "3.33");
  }

  @ParameterizedTest
  @CsvSource({
    "03-02T14:00, true, 03-01, 6.67",
    "03-02T15:00, true, 03-01, 5.67",
    "03-06T00:00, true, 03-01, 4",
    "03-02T14:00, false, 03-01, 4",
    "03-06T00:00, true, 03-06, 6.67"
  })
  void gradescopesOwnTimesSayWhatIsLate(
      String time, boolean holdsCode, String partnersDue, String points, @TempDir Path folder)
      throws IOException {
    String json =
        """
        {"created_at": "2026-%s:00.000000-08:00", "previous_submissions": [
          {"submission_time": "2026-03-01T09:00:00.0-08:00", "score": 3.0},
          {"submission_time": "2026-03-02T09:00:00.0-08:00", "score": "4.0"},
          {"submission_time": "2026-03-02T10:00:00.0-08:00", "score": null}],
         "users": [{"name": "A"}, {"name": "B", "assignment": {"due_date": "2026-%sT09:00:00.000000-08:00"}}]}
        """;
    GradescopeMetadata metadata =
        GradescopeMetadata.read(
            Files.writeString(folder.resolve("m.json"), json.formatted(time, partnersDue)));
    ZoneId berlin = ZoneId.of("Europe/Berlin");
    Deadline deadline =
        new Deadline(
            Times.read("2026-03-02", berlin), new Assignment.Late(BigDecimal.TEN, 3), berlin);
    Score score =
        new ScoreRules(GRADE.scheme(), deadline, BigDecimal.TEN)
            .score(metadata.record(deadline), GRADE.feedback());
    assertThat(
            json(Format.GRADESCOPE.of(metadata.settle(score, holdsCode)))
                .get("score")
                .getAsString())
        .isEqualTo(points);
  }

  @Test
  void classroom50GetsWholePointsThatAddUp() {
    JsonObject report =
        json(
            Classroom50Report.of(
                GRADE, Map.of("COMMIT_URL", "c"), Instant.parse("2026-03-02T09:00:00.5Z")));
    assertThat(report.toString())
        .contains(
            "\"review\":\"c\",\"datetime\":\"2026-03-02T09:00:00Z\",\"score\":7,\"max-score\":10");
    assertThat(column(report, "tests", "score")).containsExactly("3", "0", "4");
    assertThat(column(report, "tests", "max-score")).containsExactly("3", "3", "4");
  }

  @Test
  void githubAnnotatesTheCode() {
    assertThat(Format.GITHUB.of(GRADE).lines())
        .satisfiesExactly(
            score -> assertThat(score).isEqualTo("::notice title=Score::6.67 of 10"),
            note -> assertThat(note).startsWith("::warning title=Note::<b> "),
            error ->
                assertThat(error)
                    .startsWith("::error file=a%2Cb%3A%3A\"< .java,line=")
                    .contains(",title=Stage 6%3A turn-count::"));
  }

  @Test
  void markdownEscapesNotesAndFencesMessages() {
    assertThat(MarkdownReport.forService(GRADE))
        .contains(
            "Note: \\<b\\>",
            "| 7 current-player | carried | 3.33/3.33 |",
            "(failed)\n\n````text\n");
  }
}

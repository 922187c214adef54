package coach.course;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The assignment's file, and the times in it. */
class AssignmentTest {
  private static final String WEEK =
      """
      name: Wöche 1
      stages: 1-4, 6-8            # or tracks
      points: {turn: 3}
      out-of: 20
      due: 2026-03-02 23:59 Europe/Berlin
      late: {percent-a-day: 10, days: 3}
      release: 17
      strict: true
      """;
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

  @TempDir Path folder;

  private Assignment read(String text) throws IOException {
    Files.writeString(folder.resolve(Assignment.FILE), text);
    return Assignment.read(COURSE, folder.resolve(Assignment.FILE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
  void everyKeyIsRead(String encoding) throws IOException {
    Path file = folder.resolve("week.yml");
    Files.writeString(file, WEEK.replace("\n", "\r\n"), Charset.forName(encoding));
    assertThat(Assignment.read(COURSE, file))
        .isEqualTo(
            new Assignment(
                COURSE,
                "Wöche 1",
                "1-4, 6-8",
                Choice.of("1,2,3,4,6,7,8").stages(COURSE),
                Map.of(COURSE.find("turn"), new BigDecimal(3)),
                new BigDecimal(20),
                ZonedDateTime.of(2026, 3, 2, 23, 59, 0, 0, BERLIN),
                new Assignment.Late(BigDecimal.TEN, 3),
                17,
                true));
  }

  @Test
  void everyKeyIsOptional() throws IOException {
    assertThat(Assignment.in(COURSE, folder)).isEqualTo(Assignment.none(COURSE));
    assertThat(read("# nothing yet\n")).isEqualTo(Assignment.none(COURSE));
    assertThat(read(Assignment.none(COURSE).yaml())).isEqualTo(Assignment.none(COURSE));
    assertThat(Assignment.none(COURSE).summary()).isEmpty();
  }

  @Test
  void anEmptyFileIsNotTakenForTheWholeCourse() {
    assertThatThrownBy(() -> read("\n")).hasMessageContaining("is empty");
  }

  @Test
  void noonIsTwelve() {
    assertThat(Times.plain("March 28, 2026 noon")).isEqualTo("2026-03-28 12:00");
  }

  @Test
  void aDoubtfulDeadlineNeverKeepsALearnerFromWorking() throws IOException {
    Files.writeString(
        folder.resolve(Assignment.FILE), "stages: 1\ndue: March 28, 2026 EST\nlate: {days: 1}");
    assertThat(Assignment.in(COURSE, folder).summary()).isEqualTo("Your assignment: stage 1");
  }

  @Test
  void itIsWrittenAsItIsRead() throws IOException {
    Assignment week = read(WEEK.replace("Wöche 1", "\"It's: #1\""));
    assertThat(read(week.yaml())).isEqualTo(week);
  }

  @ParameterizedTest
  @ValueSource(strings = {"stages: basics", "tracks: [basics]", "stages:\n\t- 1-14\n\t- play"})
  void stagesMayBeTracksOrAList(String text) throws IOException {
    assertThat(read(text).stages()).isEqualTo(COURSE.track("basics"));
  }

  @Test
  void theStudentIsToldWhatIsSetAndWhenItIsDone() throws IOException {
    Assignment week = read(WEEK);
    assertThat(week.summary())
        .isEqualTo("Wöche 1: stages 1-4, 6-8, due Mon 2 Mar 2026, 23:59 Europe/Berlin");
    assertThat(week.done(week.stages())).startsWith("Wöche 1 is done. It is due Mon 2 Mar");
    assertThat(week.done(week.stages(Choice.of("1-5")))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          out_of: 20                | There is no key "out_of". Did you mean out-of?
          late: {percent: 10}       | Did you mean percent-a-day?
          late: 10                  | Write it as in late:
          late: {percent-a-day: 101}| from 0 to 100
          stages: 1-4, wonn         | Did you mean won?
          points: {turn: 1,5}       | Write points as in
          points: {turn: -1}        | plain number
          due: 02/03/2026 23:59     | could mean two
          due: 2026-02-30           | is not a time
          due: 2026-03-02 9:00 Mars | is not a time
          due: 2026-03-28 23:59 EST | America/New_York
          due: March 28, 2026 EST   | America/New_York
          due: 28 March 2026 midnight | could mean two
          due: Friday 28 March 2026 | is not a time
          due: 2026-03-28 9         | is not a time
          late: {percent-a-day: 10} | without a deadline
          strict: maybe             | neither true nor false
          name: again               | there twice
          due: a: b                 | not YAML
          points: {turn: 3          | not YAML
          """)
  void aMistakeGetsItsLine(String line, String cause) {
    assertThatThrownBy(() -> read("name: x\n" + line + "\n"))
        .hasMessageContainingAll("assignment.yml, line 2: ", cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-03-02",
        "2026-03-02 24:00",
        "2026-03-02 23:59:41",
        "2026-03-02T22:59:00.5Z",
        "2026-03-02T14:59:00.000000-08:00",
        "2026-03-02 14:59:00 -0800",
        "2026-03-02 17:59 america/new_york",
        "2026-03-02 Europe/Paris",
        "2.3.2026 23:59",
        "2026/03/02 11:59 p.m.",
        "2026-03-02 23:59 (UTC+1)",
        "2026-03-02 23:59 GMT+01:00",
        "2026-03-02T22:59 Etc/UTC",
        "2026-03-02 23:59 CET",
        "Mon 2026-03-02 11:59PM",
        "02-Mar-2026 23:59",
        "Mar 2, 2026 1159 PM",
        "2 mrt. 2026 2359",
        "lundi 2 mars 2026, 23:59",
        "lunedì, 2 marzo 2026, 23:59",
        "segunda-feira, 2 de março de 2026 às 23:59",
        "segunda, 2 Mar 2026, 23:59",
        "2. März 2026 um 23:59 Uhr",
        "2026-03-02 19:59 America/Argentina/Buenos_Aires",
        "March 2nd, 2026 at 11:59 pm",
        "Monday, 2 March 2026, 11:59\u202fPM",
        "Montag, 2. März 2026, 23:59",
        "lunes, 2 de marzo de 2026, 23:59"
      })
  void oneTimeHasManySpellings(String typed) {
    assertThat(Times.read(typed, BERLIN).toInstant()).hasToString("2026-03-02T22:59:00Z");
  }
}

package coach.author;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Places;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.judge.Prepared;
import coach.proof.Trials;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import coach.verify.StageProof;
import coach.workspace.NewWorkspace;
import coach.workspace.Update;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The course of docs/example, which has no code of its own beside its reference and its tests. */
class ExampleCourseTest {
  private static final Path EXAMPLE = Path.of("../../docs/example");
  private static Course course;
  private static Engine engine;
  @TempDir Path folder;

  @BeforeAll
  static void prepare() throws IOException {
    course = Prepared.afresh(EXAMPLE);
    engine = new Engine(course);
  }

  @AfterAll
  static void close() {
    engine.close();
  }

  private static Sources edited(String stage, String from, String to) {
    return Trials.edited(course.reference(), course.find(stage).file(), from, to);
  }

  private static String words(Verdict verdict) {
    return Message.of(verdict).text().replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      count-vowels     # int i = 0; i < text # int i = 1; i < text # countVowels("a")
      pyramid          # 2 * row - 1         # 2 * row             # printPyramid(1)
      reverse          # numbers.length / 2  # numbers.length      # reverse(
      index-of-largest # numbers[i] >        # numbers[i] <        # an index of the largest number
      fraction         # denominator == 0    # numerator == 0      # new Fraction(
      fraction-plus    # denominator() + other # denominator() - other # .plus(new Fraction(
      menu             # command.equals("list") # command == "list" # equals
      """)
  void aMistakeGetsItsInputAndItsLine(String id, String from, String to, String shown) {
    Sources sources = edited(id, from, to);
    Verdicts verdicts = engine.verdictsOn(sources);
    Verdict verdict = new Insights(engine, verdicts).inDepth(verdicts.asItStands(course.find(id)));
    assertThat(words(verdict)).contains(shown);
    assertThat(verdict.isPinpointed()).isTrue();
    assertThat(Trials.lineOf(sources, verdict)).contains(to);
    assertThat(new Insights(engine, verdicts).trace(course.find(id))).isPresent();
  }

  @Test
  void anotherRightAnswerPassesARule() {
    Sources last = edited("index-of-largest", "numbers[i] >", "numbers[i] >=");
    assertThat(engine.verdictsOn(last).asItStands(course.find("6")).passed()).isTrue();
  }

  @Test
  void oneMistakeCostsOneStage() {
    Sources sources =
        edited("fraction", "this.numerator = numerator / divisor", "this.numerator = 7");
    assertThat(engine.check(sources, course.track("fractions")).verdicts())
        .extracting(Verdict::status)
        .containsExactly(Status.FAILED, Status.CARRIED, Status.CARRIED);
  }

  @Test
  void aHiddenTestCountsOnlyInTheAuthorsCopy() throws IOException {
    Sources sources = edited("is-prime", "n < 2", "n < 2 || n == 104_729");
    assertThat(words(engine.verdictsOn(sources).asItStands(course.find("3")))).contains("hidden");
    Course handout = new NewWorkspace(course, folder, false, null).write();
    try (Engine theirs = new Engine(Prepared.afresh(folder))) {
      assertThat(theirs.verdictsOn(sources).asItStands(handout.find("3")).passed()).isTrue();
      assertThat(
              theirs
                  .verdictsOn(edited("is-prime", "n < 2", "n < 1"))
                  .asItStands(handout.find("3"))
                  .passed())
          .isFalse();
    }
    // Here the engine's classes come with those of this very test.
    for (String name :
        Resources.filesUnder(folder).stream().filter(it -> !it.startsWith("coach/")).toList()) {
      assertThat(Files.readString(folder.resolve(name), ISO_8859_1))
          .as(name)
          .doesNotContain("104_729", "n / divisor");
    }
  }

  @Test
  void aHandoutHasTheStagesThatAreSetAndAnUpdateBringsTheRest() throws IOException {
    Path home = folder.resolve("home");
    Path week = Files.writeString(folder.resolve("week.yml"), "stages: 3\n");
    assertThat(new NewWorkspace(course, home, false, week).write().stages()).hasSize(3);
    assertThat(Resources.filesUnder(home))
        .noneMatch(name -> name.matches("(?i).*(pyramid|fraction|menu).*"));
    Path mine = home.resolve(Stage.path(course.find("1").file()));
    Files.writeString(mine, Files.readString(mine) + "// Mine\n");

    Files.writeString(week, "stages: 4-9\n");
    assertThat(new Update(new Workspace(course, home), null, week).run())
        .contains("New stages: 4-9");
    assertThat(Prepared.afresh(home).stages()).hasSize(9);
    assertThat(mine).content().endsWith("// Mine\n");
  }

  private Course copyWith(String file, String from, String to) throws IOException {
    PathUtils.copyDirectory(EXAMPLE, folder);
    String text = Files.readString(folder.resolve(file));
    assertThat(text).contains(from);
    Files.writeString(folder.resolve(file), text.replace(from, to));
    return Prepared.afresh(folder);
  }

  private StageProof proofWith(String id, String file, String from, String to) throws IOException {
    try (Engine changed = new Engine(copyWith(file, from, to))) {
      return StageProof.of(changed.course().find(id), changed, false);
    }
  }

  @Test
  void verifyNamesTheScenarioThatTheReferenceFails() throws IOException {
    StageProof proof =
        proofWith("1", Places.REFERENCE + course.find("1").file(), "count++", "count += 2");
    assertThat(proof.problems())
        .singleElement()
        .asString()
        .containsPattern("01-count-vowels.feature:\\d+")
        .contains("does not pass this scenario");
  }

  @Test
  void verifyShowsAMistakeThatWeakTestsLetThrough() throws IOException {
    StageProof proof = proofWith("6", course.find("6").testFile(), "a.length > 0", "a.length == 1");
    assertThat(proof.problems()).isEmpty();
    assertThat(proof.missed()).isPositive();
    assertThat(proof.advice())
        .allMatch(it -> it.contains("Numbers.java:") && it.contains("The tests still pass"));
  }

  @Test
  void aStageWithNoMemberIsNamed() {
    assertThatThrownBy(() -> copyWith(Places.REFERENCE + course.find("1").file(), "Stage 1.", ""))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("01-count-vowels.feature");
  }
}

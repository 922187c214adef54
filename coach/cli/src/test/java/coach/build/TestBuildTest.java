package coach.build;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Places;
import coach.course.Resources;
import coach.course.Sources;
import coach.proof.Trials;
import coach.result.Failure;
import coach.result.Place;
import coach.screen.Message;
import coach.source.Javac;
import coach.testing.Attempts;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a learner's tests may use, and what they may not. */
class TestBuildTest {
  private static final Sources GAME =
      COURSE.given().with(COURSE.files().under(Places.TESTING + "tested/").sources());

  private static Optional<Failure> problem(String tests) {
    return new TestBuild(
            COURSE, Attempts.adding("test-place-mark", tests), GAME, Javac.defaultRelease())
        .problem();
  }

  @Test
  void ordinaryTestsAreAllowed() {
    Sources sources = Attempts.adding("test-place-mark", Resources.text("testing/ordinary.txt"));
    assertThat(Message.of(Trials.verdict(sources, "test-place-mark")).text())
        .contains("pass on right code");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assertThat(board).extracting(\"cells\")",
        "assertThat(List.of(board)).filteredOn(\"cells\", 1)",
        "assertThat(board).hasFieldOrProperty(\"cells\")",
        "assertThat(board).usingRecursiveComparison()",
        "assertThat(\"a\").isXmlEqualTo(\"a\")",
        "contentOf((java.io.File) null)",
        "setMaxElementsForPrinting(1)",
        "org.assertj.core.api.AbstractAssert.throwUnsupportedExceptionOnEquals = false",
        "org.assertj.core.util.Files.currentFolder()",
        "assertTimeoutPreemptively(null, () -> {})",
        "new Error().getStackTrace()",
        "\"a\".intern()",
        "Thread.currentThread()",
        "board.getClass().getDeclaredFields()",
        "System.setProperty(\"a\", \"b\")",
        "coach.tictactoe.RightBasics.game()"
      })
  void aCallIsRefused(String call) {
    isRefused("@Test void t() { " + call + "; }");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Test void t(@org.junit.jupiter.api.io.TempDir Object folder) {}",
        "@org.junit.jupiter.api.extension.RegisterExtension Object extension;",
        "@org.junit.jupiter.api.extension.ExtendWith({}) class Mine {}",
        "@ParameterizedTest @CsvFileSource(files = \"a.csv\") void t(String a) {}",
        "@ParameterizedTest @MethodSource(\"java.util.Locale#getISOCountries\") void t(String a) {}",
        "@ParameterizedTest @FieldSource(\"a\") @FieldSource(\"java.util.Locale#US\") void t(Object a) {}",
        "@ParameterizedTest @ValueSource(strings = \"a.txt\") void t(Formatter made) {}"
      })
  void anAnnotationIsRefused(String member) {
    isRefused(member);
  }

  private static void isRefused(String member) {
    Failure failure = problem(member).orElseThrow();
    assertThat(Message.headline(failure)).contains("not allowed here");
    assertThat(failure.place()).isEqualTo(new Place(COURSE.find("test-place-mark").file(), 31));
  }
}

package coach.grade;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Choice;
import coach.course.Sources;
import coach.intake.Author;
import coach.intake.Receipt;
import coach.intake.Work;
import coach.proof.Trials;
import coach.result.Status;
import coach.result.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** RivalFiles are flagged, and work that follows the hints is not. */
class CopyingTest {
  private static final String REFERENCE = COURSE.reference().text(Trials.BASICS).orElseThrow();

  /** The reference, but for the three methods in which the last hints lead elsewhere. */
  private static final String HINTED =
      REFERENCE
          .replaceAll("//.*", "")
          .replace("index < board.length && !", "index <= 8 && !")
          .replace("return turnCount(board) % 2", "int turns = turnCount(board); return turns % 2")
          .replace(
              "return isFull(board) && !won(board).isPresent();",
              "boolean someoneWon = won(board).isPresent(); return isFull(board) && !someoneWon;");

  /** The students are called 0, 1 and so on. */
  private static List<String> flags(String stages, Sources... students) {
    PointScheme scheme = new PointScheme(Choice.of(stages).stages(COURSE), Map.of(), null, false);
    Copying copying = new Copying(scheme.stages());
    List<Verdict> passed =
        scheme.stages().stream().map(each -> Verdict.of(each, Status.PASSED)).toList();
    for (int i = 0; i < students.length; i++) {
      Sources sources = students[i];
      copying.add(
          "" + i,
          new Attempt(Receipt.of(Author.named("" + i)), 1, 0, List.of(), false, 0),
          WorkFeedback.of(
              Work.of(sources), scheme.stages(), set -> Judgement.of(sources, passed, List.of())));
    }
    return copying.flags().stream().map(flag -> flag.student() + " " + flag.other()).toList();
  }

  private static Sources basics(String text) {
    return new Sources(Map.of(Trials.BASICS, text));
  }

  private static String disguised(String text) {
    return text.replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*", "")
        .replaceAll("\\b(board|index|line|count|mark)\\b", "my_$1")
        .replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"basics", "objects", "beyond"})
  void aCopyOfEitherAnswerIsFlagged(String track) {
    assertThat(flags(track, COURSE.reference(), COURSE.second()))
        .containsExactly("0 the reference", "1 the second way");
  }

  @Test
  void otherNamesAndLayoutHideNothing() {
    assertThat(flags("basics", basics(disguised(REFERENCE)))).containsExactly("0 the reference");
  }

  @Test
  void aCopyOfAClassmatesIsFlagged() {
    String own =
        HINTED
            .replace(
                "for (int index = 0; index < board.length; index++)",
                "for (int index = 8; index >= 0; index--)")
            .replace("boolean free", "final boolean free");
    assertThat(flags("basics", basics(own), basics(HINTED), basics(disguised(own))))
        .containsExactly("2 0");
  }

  @Test
  void twoWhoFollowEveryHintAreNotFlagged() {
    assertThat(HINTED).contains("index <= 8", "int turns", "someoneWon");
    assertThat(flags("basics", basics(HINTED), basics(disguised(HINTED)))).isEmpty();
    String track = REFERENCE.replaceAll("//.*", "");
    assertThat(flags("9-15", basics(track), basics(track))).isEmpty();
  }

  @Test
  void butTheSameCommentsTipTheScale() {
    assertThat(flags("9-15", basics(REFERENCE))).containsExactly("0 the reference");
  }

  @Test
  void norIsTooLittleCodeOrTheStarter() {
    assertThat(flags("1-7", COURSE.reference(), COURSE.reference())).isEmpty();
    assertThat(flags("1-36", COURSE.starters(), COURSE.starters())).isEmpty();
  }
}

package coach.classroom;

import static coach.proof.Trials.COURSE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Choice;
import coach.course.Course;
import coach.course.Sources;
import coach.engine.Engine;
import coach.intake.Lms;
import coach.intake.Parcel;
import coach.proof.Trials;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However the work arrives, the marks are those of one full run. */
class MergeTest {
  private static final List<String> CODE =
      List.of(Term.RIGHT, Term.HALF, Term.HALF.replace("= mark", "= \"X\""));

  @TempDir Path folder;

  /** A file's name and its text. */
  private static List<Map.Entry<String, String>> attempts(Random random, Lms lms) {
    List<Map.Entry<String, String>> all = new ArrayList<>();
    for (int student = 1; student <= 4; student++) {
      for (int day = 25; day <= 31; day++) {
        String file = random.nextInt(5) == 0 ? "essay.pdf" : "TicTacToe.java";
        String name =
            switch (lms) {
              case CANVAS ->
                  "s%d_%s10%d_%d%d_%s"
                      .formatted(student, day > 27 ? "LATE_" : "", student, day, student, file);
              case BRIGHTSPACE ->
                  "1%d-5 - s%d - Mar %d, 2026 926 AM/%s".formatted(student, student, day, file);
              default -> Term.attempt("s" + student, day + "-09-26-00", file);
            };
        if (day == 31 || random.nextInt(3) == 0) {
          all.add(Map.entry(name, CODE.get(random.nextInt(CODE.size()))));
        }
      }
    }
    return all;
  }

  private static Parcel parcel(List<Map.Entry<String, String>> files) {
    Parcel parcel = new Parcel();
    files.forEach(file -> parcel.and(file.getKey(), file.getValue()));
    return parcel;
  }

  private static String assignment(Random random) {
    return Term.LATE.replace("03-27", "03-" + (24 + random.nextInt(6)))
        + "points: {move: "
        + (1 + random.nextInt(3))
        + "}\n";
  }

  private static String decisions(Random random) {
    return Stream.of(
            "s1,due,+2",
            "s2,same-as,s1",
            "s2,due,2026-03-28",
            "s3,attempt,1",
            "s4,add,-1",
            "s1,move,50%",
            "s4,excused")
        .filter(row -> random.nextBoolean())
        .collect(joining("\n", "student,what,value,comment\n", "\n"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
  void anySplitInAnyOrderAndAnyChangeAfterwards(int seed) throws IOException {
    Random random = new Random(seed);
    List<Map.Entry<String, String>> files =
        attempts(random, List.of(Lms.BLACKBOARD, Lms.CANVAS, Lms.BRIGHTSPACE).get(seed % 3));
    String assignment = assignment(random);
    String decisions = decisions(random);
    Term whole =
        new Term(folder.resolve("whole"))
            .assignment(assignment)
            .decisions(decisions)
            .grade(parcel(files));

    Collections.shuffle(files, random);
    files.add(files.get(0));
    Term split = new Term(folder.resolve("split"));
    for (int from = 0, to; from < files.size(); from = to) {
      to = Math.min(files.size(), from + 1 + random.nextInt(6));
      split
          .assignment(assignment(random))
          .decisions(decisions(random))
          .merge(parcel(files.subList(from, to)));
    }
    split.assignment(assignment).decisions(decisions).merge();

    assertThat(split.text("grades.csv")).isEqualTo(whole.text("grades.csv"));
    assertThat(split.questions()).isEqualTo(whole.questions());
  }

  @Test
  void workThatCameInTimeOutlastsWhatFollowsEvenInAFullRun() throws IOException {
    Term term =
        new Term(folder)
            .assignment(Term.LATE)
            .grade(Parcel.of(Term.attempt("a", "27-10-00-00", "TicTacToe.java"), Term.RIGHT));
    assertThat(term.merge(Parcel.of(Term.attempt("a", "28-10-00-00", "essay.pdf"), "")).scores())
        .containsExactly("a|10");
    assertThat(
            term.grade(Parcel.of(Term.attempt("a", "31-10-00-00", "TicTacToe.java"), Term.HALF))
                .scores())
        .containsExactly("a|10");
    assertThat(term.assignment(Term.LATE.replace("03-27", "03-31")).merge().scores())
        .containsExactly("a|5");
  }

  @Test
  void workWithoutATimeCountsInTheOrderInWhichItWasFirstGiven() throws IOException {
    Parcel first = Parcel.of("a/TicTacToe.java", Term.HALF).and("b/TicTacToe.java", Term.HALF);
    Term term =
        new Term(folder).grade(first).merge(Parcel.of("A/TicTacToe.java", Term.RIGHT)).merge(first);
    assertThat(term.scores()).containsExactly("a|10", "b|5");
    assertThat(term.notices()).singleElement().asString().endsWith("a,attempt,1");
    assertThat(term.grade(first).scores()).containsExactly("a|5", "b|5");
  }

  @Test
  void aRegradeStopsWhenItsTrackHasGrown() throws IOException {
    Parcel work = Parcel.of("a/TicTacToe.java", Term.RIGHT);
    Course shorter =
        new Course(Trials.COURSE.files().where(name -> !name.endsWith("15-play.feature")));
    Term term = new Term(folder).assignment("stages: basics\n");
    try (Engine before = new Engine(shorter)) {
      term.on(before).grade(work);
    }
    assertThatThrownBy(() -> term.on(Trials.ENGINE).grade(work))
        .hasMessageContainingAll("now also means stage 15", "write stages: 1-14");
    assertThat(term.assignment("stages: 1-14\n").grade(work).scores()).containsExactly("a|2");
  }

  @Test
  void namesThatAreOnlyAlikeAreTwoStudentsUntilThatIsDecided() throws IOException {
    Term term =
        new Term(folder)
            .grade(
                Parcel.of("jian.li/TicTacToe.java", Term.HALF).and("zoé/TicTacToe.java", Term.HALF))
            .merge(
                Parcel.of("jianli/TicTacToe.java", Term.RIGHT)
                    .and("ZOE\u0301/TicTacToe.java", Term.RIGHT));
    assertThat(term.scores()).containsExactly("jian.li|5", "jianli|10", "zoé|10");
    assertThat(term.questions()).singleElement().asString().endsWith("| jianli,is,jian.li");
    assertThat(term.decisions("jianli,is,jian.li").merge().scores())
        .containsExactly("jian.li|10", "zoé|10");
  }

  @Test
  void aFolderJoinsTheStudentOfItsNameOrId() throws IOException {
    Term term =
        new Term(folder)
            .grade(
                Parcel.of("sb_102_902_TicTacToe.java", Term.HALF)
                    .and("sb_103_903_TicTacToe.java", Term.HALF))
            .merge(
                Parcel.of("103/TicTacToe.java", Term.RIGHT).and("sb/TicTacToe.java", Term.RIGHT));
    assertThat(term.scores()).containsExactly("sb|10", "sb (102)|5", "sb (103)|10");
  }

  @Test
  void aLaterWorkbookInCanvasBeatsAnEarlierFile() throws IOException {
    String cell =
        "%%stage position-taken\\npublic static boolean isPositionTaken(String[] b, int i) { return b[i] != null && !b[i].isBlank(); }";
    Term term =
        new Term(folder)
            .grade(Parcel.of("sa_101_901_TicTacToe.java", Term.HALF))
            .merge(
                Parcel.of(
                    "sa_101_950_workbook.ipynb",
                    "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"" + cell + "\"}]}"));
    assertThat(term.scores()).containsExactly("sa|10");
  }

  @Test
  void nothingIsRunTwice() throws IOException {
    Term term =
        new Term(folder)
            .assignment(Term.LATE)
            .grade(Parcel.of("a/TicTacToe.java", Term.HALF).and("b/TicTacToe.java", Term.HALF));
    assertThat(term.outcome().stagesJudged()).isEqualTo(2);
    assertThat(term.assignment(Term.DUE + "points: {move: 3}").merge().outcome().stagesJudged())
        .isZero();
    assertThat(term.assignment("stages: 3-5").merge().outcome().stagesJudged()).isOne();
  }

  @ParameterizedTest
  @CsvSource({
    "made/tests/tictactoe/basics/PositionTakenTest.class, 1",
    "features/basics/03-move.feature, 2",
    "made/tests/tictactoe/objects/WinTest.class, 0",
    "solutions/src/main/java/A.java, 1",
    "coach/check/Check.class, 2",
    "coach/report/page.css, 0"
  })
  void aCorrectionRegradesWhatItTouches(String corrected, int stagesJudged) throws IOException {
    Sources sources = new Sources(Map.of(Trials.BASICS, Term.HALF));
    try (ResultsFolder results = new ResultsFolder(folder)) {
      VerdictCache cache = null;
      for (long checksum = 1; checksum <= 2; checksum++) {
        cache =
            new VerdictCache(
                new ContentStore(COURSE, results),
                new CourseDigest(COURSE, Map.of(corrected, checksum)));
        cache.of(sources, Choice.of("3-4").stages(COURSE), Trials.ENGINE, true, true);
      }
      assertThat(cache.runs()).isEqualTo(stagesJudged);
    }
  }
}

package coach.engine;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.screen.Message;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Harmless code passes, and nothing that differs between runs reaches a verdict. */
class SameEveryTimeTest {
  private static final String EVERYTHING =
      """
      enum Mark { A, B, C, D, E, F }
      class Plain { }
      java.util.function.Supplier<java.util.Random> maker = java.util.Random::new;
      java.util.function.Supplier<java.time.Instant> clock = java.time.Instant::now;
      java.util.Set<int[]> lines = new java.util.HashSet<>(java.util.List.of(new int[1], new int[2], new int[3], new int[4]));
      Object[] all = {
        board, board.hashCode(), new Plain(), new Plain().hashCode(), new Object(), System.identityHashCode("a"), Mark.A.hashCode(),
        java.util.Objects.hash(board, Mark.B), new java.util.HashSet<>(java.util.List.of(Mark.values())), maker,
        lines.stream().map(line -> line.length).toList(), java.util.Set.of("a", "b", "c", "d", "e"), java.util.Map.of(1, 2, 3, 4, 5, 6),
        java.util.Set.of(new String[] {"p", "q", "r"}), java.util.Set.copyOf(java.util.List.of("x", "y", "z")),
        java.util.stream.Stream.of("k", "l", "m").collect(java.util.stream.Collectors.toUnmodifiableSet()),
        Math.random(), StrictMath.random(), maker.get().nextInt(), new java.util.SplittableRandom().nextInt(), java.util.UUID.randomUUID(),
        java.util.random.RandomGenerator.getDefault().nextInt(), new java.security.SecureRandom().nextInt(),
        java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 9999), System.nanoTime(), clock.get(), java.time.LocalDateTime.now(),
        java.time.ZonedDateTime.now(java.time.ZoneId.of("UTC")), java.time.Clock.systemUTC().millis(), new java.util.Date().getTime(),
        java.util.Calendar.getInstance().getTimeInMillis(), new java.util.GregorianCalendar().getTimeInMillis()
      };
      System.out.println(java.util.Arrays.toString(all));
      new IllegalStateException().printStackTrace();
      return -1;""";

  @Test
  void theSameCodeGetsTheSameVerdictFromAnotherWorker() {
    Sources sources = Trials.body("input-to-index", "String[] board = {};\n" + EVERYTHING);
    Verdict verdict = Trials.verdict(sources, "input-to-index");
    assertThat(((Symptom.Ran) verdict.failure().symptom()).printed())
        .contains("[a, b, c, d, e]", "1970-01-01", "IllegalStateException");
    try (Engine other = new Engine(COURSE)) {
      assertThat(other.verdictsOn(sources).asItStands(verdict.stage())).isEqualTo(verdict);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "try { Thread.sleep(2000); } catch (InterruptedException e) { Thread.currentThread().interrupt(); }",
        "try { java.util.concurrent.TimeUnit.SECONDS.sleep(5); } catch (InterruptedException e) { }",
        "for (long end = System.currentTimeMillis() + 50; System.currentTimeMillis() < end; ) { }",
        "if (!System.getProperty(\"line.separator\").equals(\"\\n\") || Boolean.getBoolean(\"debug\")) { return; }"
      })
  void aPauseOrAPropertyIsHarmless(String statement) {
    Sources sources =
        Trials.edited(
            Trials.BASICS,
            "displayBoard(String[] board) {",
            "displayBoard(String[] board) {" + statement);
    assertThat(Message.of(Trials.verdict(sources, "turn")).text()).isEqualTo("Passed.");
  }

  @Test
  void stagesJudgedOnOneTripGetTheVerdictsThatTheyGetAlone() {
    Sources sources = Trials.body("valid-move", "while (index == 4) { }\nreturn index < 9;");
    List<Stage> stages = COURSE.track(COURSE.find("valid-move").track());
    Verdicts alone = Trials.ENGINE.verdictsOn(sources);
    Verdicts together = Trials.ENGINE.verdictsOn(sources).expecting(stages);

    assertThat(stages.stream().map(together::asItStands))
        .containsExactlyElementsOf(stages.stream().map(alone::asItStands).toList())
        .anyMatch(Verdict::passed)
        .anyMatch(it -> !it.passed());
  }

  @Test
  void aSetKeepsTheOrderThatItWasWrittenIn() {
    Sources sources =
        Trials.body(
            "current-player",
            "return new java.util.ArrayList<>(java.util.Set.of(\"X\", \"O\")).get(turnCount(board) % 2);");
    assertThat(Trials.verdict(sources, "current-player").passed()).isTrue();
  }

  @Test
  void aSetStillRefusesNull() {
    Sources sources =
        Trials.body(
            "position-taken", "return java.util.Set.of(\"X\", \"O\").contains(board[index]);");
    assertThat(Message.of(Trials.verdict(sources, "position-taken")).text())
        .contains("NullPointerException");
  }

  /** Were print entered at every position of the search, its own count would end the test. */
  @Test
  void aSearchIsSparedTheBoardsThatPlaceMarkPrints() {
    Sources sources =
        Trials.edited(Trials.BOARD, "    set(p, mark);", "    set(p, mark); print();");
    String counted =
        sources
            .text(Trials.BOARD)
            .orElseThrow()
            .replace(
                "public void print() {",
                "static int prints; public void print() { if (++prints > 500_000) { throw new Error(); }");
    assertThat(
            Message.of(Trials.verdict(sources.with(Trials.BOARD, counted), "count-games")).text())
        .isEqualTo("Passed.");
  }

  @Test
  void whatOneStageLeavesInAStaticFieldIsGoneForTheNext() {
    Sources sources =
        Trials.edited(
            Trials.BASICS,
            "    board[index] = mark;",
            "    board[index] = mark; WIN_COMBINATIONS[0][0] = 5;");
    Verdicts verdicts = Trials.ENGINE.verdictsOn(sources);
    assertThat(Stream.of("move", "won").map(COURSE::find).map(verdicts::asItStands))
        .allMatch(Verdict::passed);
  }

  @Test
  void aHelperThatFillsAStaticFieldStillRunsAnewForEachStageIfThatCanBeSeen() {
    Sources sources =
        Trials.edited(
            Trials.BASICS,
            "  public static int turnCount(String[] board) {",
            """
            static final int[] START = outer();
            static int[] outer() { return inner(); }
            static int[] inner() { System.out.println("filled"); return new int[1]; }
            public static int turnCount(String[] board) {
              if (START.length == 1) { return -1; }""");
    Verdicts verdicts = Trials.ENGINE.verdictsOn(sources);
    assertThat(verdicts.asItStands(COURSE.find("move")).passed()).isTrue();
    assertThat(Message.of(verdicts.asItStands(COURSE.find("turn-count"))).text())
        .contains("> filled");
  }

  @Test
  void anAddressInTheSourceIsLeftAlone() {
    Sources sources =
        Trials.body("turn-count", "System.out.println(\"ann@decade.org\");\nreturn -1;");
    assertThat(Message.of(Trials.verdict(sources, "turn-count")).text())
        .contains("> ann@decade.org");
  }
}

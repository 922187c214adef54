package coach.check;

import static coach.check.Check.check;
import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.result.Failure;
import coach.result.Input;
import coach.result.Origin;
import coach.result.StageFailed;
import coach.result.Symptom;
import coach.result.Value;
import coach.sandbox.Code;
import coach.sandbox.Outcome;
import coach.sandbox.Sandbox;
import coach.sandbox.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A check on numbers, with no learner's classes at all. */
class CheckTest {
  private static final Inputs<Integer> NUMBERS =
      new Inputs<>(
          "number",
          IntStream.range(0, 100).boxed().toList(),
          (call, number) ->
              new Input(
                  call,
                  Map.of("n", "" + number),
                  Input.Picture.NONE,
                  Input.Typing.NONE,
                  Input.Then.NOTHING),
          () ->
              new Clues<>(
                  List.of(new Fact<>("the number ends in 7", n -> n % 10 == 7)),
                  List.of(),
                  List.of(),
                  List.of()));

  private final List<Integer> tried = new ArrayList<>();

  private Failure failureOf(Scope scope, Inputs<Integer> inputs, Function<Integer, Object> code) {
    Outcome outcome =
        new Sandbox(new Code(COURSE, Map.of()), COURSE.stages().get(0), scope)
            .run(
                () -> {
                  check("twice({n})", inputs, n -> tried.add(n) ? code.apply(n) : null)
                      .agreesWith(n -> 2 * n);
                  return true;
                });
    assertThat(outcome.thrown() == null || outcome.thrown() instanceof StageFailed)
        .as("%s", outcome)
        .isTrue();
    return outcome.thrown() instanceof StageFailed failed ? failed.verdict().failure() : null;
  }

  private static Object wrongAtSevens(int n) {
    return n % 10 == 7 ? n * n : 2 * n;
  }

  @Test
  void aRightAnswerIsTriedOnEveryInput() {
    assertThat(failureOf(Scope.ALL, NUMBERS, n -> n + n)).isNull();
    assertThat(tried).isEqualTo(NUMBERS.all());
  }

  @Test
  void aFailureHoldsTheSimplestInputAndWhatTheFailuresShare() {
    Failure failure = failureOf(Scope.ALL, NUMBERS, CheckTest::wrongAtSevens);
    Symptom.WrongAnswer wrong = (Symptom.WrongAnswer) failure.symptom();
    assertThat(wrong.input().java()).isEqualTo("twice(7)");
    assertThat(List.of(wrong.comparison().expected().text(), wrong.comparison().actual().text()))
        .containsExactly("14", "49");
    assertThat(List.of(wrong.wrong(), wrong.tried())).containsExactly(10, 100);
    assertThat(failure.cause().toString()).contains("the number ends in 7");
  }

  @Test
  void itCanStopAtTheFirstFailureAndRunThatAgain() {
    Origin origin =
        failureOf(Scope.ALL.upToFirstFailure(), NUMBERS, CheckTest::wrongAtSevens)
            .origin()
            .orElseThrow();
    assertThat(tried).hasSize(8);
    tried.clear();
    assertThat(failureOf(Scope.ALL.only(origin), NUMBERS, CheckTest::wrongAtSevens).origin())
        .contains(origin);
    assertThat(tried).containsExactly(7);
  }

  @Test
  void aFailingInputGivesWayToASimplerOneThatFailsToo() {
    Inputs<Integer> large =
        new Inputs<>(
            "number",
            List.of(97),
            NUMBERS.describe(),
            NUMBERS.clues(),
            n -> Stream.of(n - 1, n - 10).filter(less -> less > 0));
    assertThat(failureOf(Scope.ALL, large, CheckTest::wrongAtSevens).input().orElseThrow().java())
        .isEqualTo("twice(7)");
  }

  @Test
  void aHabitIsToldAlthoughOtherInputsThrow() {
    assertThat(failureOf(Scope.ALL, NUMBERS, n -> 2 * n + 1 + 0 / (n - 5)).cause().toString())
        .contains("goes wrong in another way", "On the rest, your answer is always 1 too high.");
  }

  @Test
  void aHabitIsNotToldBesideAnExceptionOrOfAFewAnswers() {
    for (Function<Integer, Object> code :
        List.<Function<Integer, Object>>of(
            n -> 2 * n + 1 + 0 / n, n -> 2 * n + 1 + 0 / (2 / (n + 1)))) {
      assertThat(String.valueOf(failureOf(Scope.ALL, NUMBERS, code).cause()))
          .doesNotContain("too high");
    }
  }

  @Test
  void anExceptionIsAFailureAndNotTheEnd() {
    Failure failure = failureOf(Scope.ALL, NUMBERS, n -> 2 * n + 0 / (n - 5));
    assertThat(failure.is(Value.Kind.THROWN)).isTrue();
    assertThat(tried).hasSize(100);
  }
}

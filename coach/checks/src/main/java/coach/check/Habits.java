package coach.check;

import coach.course.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ways in which any method's answers can be wrong throughout, whatever it is about. */
final class Habits {
  private Habits() {}

  /** Candidates, guessed from the first failure. Each is still to be held against every answer. */
  static <I> List<WrongRule<I>> of(List<Trial<I>> trials, Function<I, ?> expected) {
    Trial<I> failure = trials.stream().filter(Trial::failed).findFirst().orElseThrow();
    Object want = expected.apply(failure.input());
    Object got = failure.answer();
    List<WrongRule<I>> habits = new ArrayList<>();
    boolean varies =
        trials.stream().anyMatch(trial -> !Objects.equals(want, expected.apply(trial.input())));
    if (got instanceof Printed printed) {
      if (varies && !printed.lines().isEmpty()) {
        habits.add(
            new WrongRule<>(
                "You print the same text every time, whatever the input.", input -> got));
      }
    } else if (got != null && varies && Values.show(got).matches(".{1,60}")) {
      habits.add(
          new WrongRule<>(
              "Your answer is always " + Values.show(got) + ", whatever the input.", input -> got));
    }
    if (want instanceof Boolean) {
      habits.add(
          new WrongRule<>(
              "Your answer is always the opposite of the right one.",
              expected.andThen(Boolean.FALSE::equals)));
    } else if (want instanceof Number right
        && got instanceof Number wrong
        && trials.stream().allMatch(trial -> expected.apply(trial.input()) instanceof Number)) {
      long gap = wrong.longValue() - right.longValue();
      String off = Text.number(Math.abs(gap)) + (gap > 0 ? " too high." : " too low.");
      habits.add(
          new WrongRule<>(
              "Your answer always has the wrong sign.", expected.andThen(n -> change(n, -1, 0))));
      habits.add(
          new WrongRule<>(
              "Your answer is always " + off, expected.andThen(n -> change(n, 1, gap))));
      boolean sameGap =
          trials.stream()
              .filter(Trial::failed)
              .allMatch(
                  trial -> change(expected.apply(trial.input()), 1, gap).equals(trial.answer()));
      if (sameGap && Math.abs(gap) < 10) {
        Map<I, @Nullable Object> answers = new HashMap<>();
        trials.forEach(trial -> answers.put(trial.input(), trial.answer()));
        habits.add(new WrongRule<>("Each wrong answer is " + off, answers::get));
      }
    }
    return habits;
  }

  private static Object change(Object number, int times, long plus) {
    long value = ((Number) number).longValue() * times + plus;
    return number instanceof Integer ? (Object) (int) value : (Object) value;
  }
}

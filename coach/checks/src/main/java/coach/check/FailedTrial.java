package coach.check;

import static java.util.Objects.requireNonNull;

import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Origin;
import coach.result.Place;
import coach.result.Symptom;
import coach.result.Value;
import coach.result.Words;
import coach.sandbox.Console;
import coach.sandbox.Frames;
import coach.sandbox.Sandbox;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts a failing trial loose from the sandbox, while the console still holds what it printed. */
final class FailedTrial {
  private final Origin origin;
  private final Input input;
  private final Comparison comparison;
  private final String printed;
  private final @Nullable Object cause;
  private final @Nullable Place place;

  FailedTrial(
      Origin origin,
      Input input,
      Trial<?> trial,
      @Nullable Object expected,
      boolean changes,
      Frames frames) {
    this.origin = origin;
    this.input =
        input.then(
            changes
                ? Input.Then.SHOW_SUBJECT
                : isOpaque(trial.answer()) ? Input.Then.SHOW_ANSWER : Input.Then.NOTHING);
    String shown = Console.shown(trial.isCostly());
    this.printed =
        trial.answer() instanceof Printed answer && answer.lines().equals(Console.lines(shown))
            ? ""
            : shown;
    if (trial.problem() instanceof Mismatch mismatch) {
      comparison = mismatch.comparison();
      cause = mismatch.why();
      place = null;
    } else {
      Thrown thrown = new Thrown(requireNonNull(trial.problem()), frames);
      boolean fitsALine =
          expected != null && !(expected instanceof Explainable || expected instanceof Rule);
      comparison = Comparison.of(fitsALine ? Values.of(expected) : null, thrown.value());
      String reading =
          Console.printedBetweenReads().size() == 1
              ? " It has not stopped to read a line."
              : " In all that time, it reads no further line.";
      cause =
          input.isRun()
                  && trial.isCostly()
                  && thrown.value().kind() == Value.Kind.STOPPED
                  && (Sandbox.current().stage().isProgram()
                      || Console.printedBetweenReads().size() == 1)
              ? Words.of(thrown.why(), reading)
              : thrown.why();
      place = thrown.place();
    }
  }

  /** Whether JShell would show this answer as an address. */
  private static boolean isOpaque(@Nullable Object answer) {
    return (answer instanceof Explainable && !(answer instanceof Printed))
        || (answer instanceof Optional<?> held && held.orElse(null) instanceof int[]);
  }

  Failure failure(int wrong, int tried, String noun) {
    return Failure.of(
            new Symptom.WrongAnswer(origin, input, comparison, printed, wrong, tried, noun))
        .because(cause)
        .at(place);
  }
}

package coach.judge;

import static java.util.stream.Collectors.joining;

import coach.check.Mismatch;
import coach.check.Thrown;
import coach.course.Text;
import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.Symptom;
import coach.sandbox.Console;
import coach.sandbox.Frames;
import coach.sandbox.Stop;
import java.util.function.Function;
import java.util.stream.Stream;

/** Explains the failure of an example or a scenario, where only one input is known. */
final class Examples {
  private static final int MOST_LINES = 16;

  private Examples() {}

  static Failure failure(
      Origin origin, String heading, Throwable failure, Frames frames, String printed) {
    Function<Comparison, Failure> showing =
        comparison ->
            Failure.of(new Symptom.FailedExample(origin, heading, comparison, printed, null));
    if (failure instanceof Mismatch mismatch) {
      return showing.apply(mismatch.comparison()).because(mismatch.why());
    }
    try {
      Thrown thrown = new Thrown(Stop.from(failure), frames);
      if (failure instanceof AssertionError && thrown.place() == null) {
        Stream<String> lines =
            Console.withoutAddresses(String.valueOf(failure.getMessage()))
                .strip()
                .lines()
                .limit(MOST_LINES);
        return showing.apply(
            Comparison.told(lines.map(line -> Text.cut(line, Text.WIDTH)).collect(joining("\n"))));
      }
      return showing
          .apply(Comparison.of(null, thrown.value()))
          .because(thrown.why())
          .at(thrown.place());
    } catch (RuntimeException | Error messageIsTheirCode) {
      return showing.apply(Comparison.told("Your code threw an exception that could not be read."));
    }
  }
}

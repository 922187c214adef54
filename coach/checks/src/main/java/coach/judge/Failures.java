package coach.judge;

import static java.util.stream.Collectors.joining;

import coach.check.Fault;
import coach.check.Thrown;
import coach.check.Values;
import coach.sandbox.Sandbox;
import coach.sandbox.Stop;
import coach.verdict.Finding;
import coach.verdict.Text;
import java.util.stream.Stream;

/** Explains the failure of an example or a scenario, where only one input is known. */
final class Failures {
  private Failures() {}

  static Finding explain(String heading, Throwable failure, Sandbox sandbox) {
    String start = Text.wrap(heading) + "\n\n";
    if (failure instanceof Fault fault) {
      return Finding.of(start + fault.detail()).because(fault.why());
    }
    Thrown thrown = new Thrown(Stop.from(failure), sandbox);
    if (failure instanceof AssertionError && thrown.place() == null) {
      Stream<String> lines = String.valueOf(failure.getMessage()).strip().lines().limit(16);
      return Finding.of(
          start + lines.map(line -> Text.cut(line, Text.WIDTH)).collect(joining("\n")));
    }
    return thrown.finding(start + Values.row("your code", thrown.what()), "", null);
  }
}

package coach.check;

import static java.util.Objects.requireNonNull;

import coach.sandbox.Console;
import coach.sandbox.Sandbox;
import coach.verdict.Example;
import coach.verdict.Finding;
import coach.verdict.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lays out one failing trial: the input, then what was expected against what came. */
record Report<I>(String call, Exhibit exhibit, Trial<I> trial) {
  private static final int PRINTED_LINES = 8;

  /** Holds a typed line such as "0 2" together while a long call is wrapped. */
  private static final String GLUE = "\u00a0";

  Finding finding(String tally, @Nullable Object expected, boolean changes) {
    String general = Exhibit.general(call);
    String particular = exhibit.particular(call);
    List<String> parts = new ArrayList<>();
    parts.add(
        Text.wrap(
            general
                + (tally.isEmpty()
                    ? " goes wrong here:"
                    : " is wrong on " + tally + ". The simplest:")));
    if (exhibit.isPictured(call)) {
      parts.add(Text.prefix("  ", exhibit.picture()));
    }
    String input =
        particular.equals(general)
            ? ""
            : Values.row("call", particular.replaceAll("(?<=\\w) (?=[\\w-]+\")", GLUE))
                    .replace(GLUE, " ")
                + "\n";
    Example example =
        exhibit.example(
            changes || !isOpaque(trial.answer()) ? call : "show(" + call + ")", changes);
    if (trial.problem() instanceof Fault fault) {
      parts.add(input + fault.detail());
      return new Finding(String.join("\n\n", parts), fault.why(), printed(), null, example, false);
    }
    Thrown thrown = new Thrown(requireNonNull(trial.problem()), Sandbox.current());
    String want = expected == null || expected instanceof Printed ? "" : Values.show(expected);
    String wanted =
        want.isEmpty() || want.contains("\n") ? "" : Values.row("expected", want) + "\n";
    parts.add(input + wanted + Values.row("your code", thrown.what()));
    return thrown.finding(String.join("\n\n", parts), printed(), example);
  }

  /** Whether JShell would show this answer as an address. */
  private static boolean isOpaque(@Nullable Object answer) {
    return (answer instanceof Explainable && !(answer instanceof Printed))
        || (answer instanceof Optional<?> held && held.orElse(null) instanceof int[]);
  }

  /** The last lines of a game, but the first of a flood: where it was cut off means nothing. */
  private String printed() {
    if (trial.answer() instanceof Printed answer
        && answer.lines().equals(Console.lines(trial.shown()))) {
      return "";
    }
    List<String> lines = trial.shown().lines().map(line -> Text.cut(line, Text.WIDTH - 4)).toList();
    if (lines.size() <= PRINTED_LINES) {
      return String.join("\n", lines).stripTrailing();
    }
    return trial.isCostly()
        ? String.join("\n", lines.subList(0, PRINTED_LINES - 1)) + "\n..."
        : "...\n"
            + String.join("\n", lines.subList(lines.size() - PRINTED_LINES + 1, lines.size()));
  }
}

package coach.check;

import coach.sandbox.Console;
import coach.sandbox.Sandbox;
import coach.sandbox.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What some code printed while lines were typed to it.
 *
 * @param typed the lines that it read
 * @param printed what came before the first of those, and then after each
 * @param isWaiting whether it then asked for another line, and did not end
 */
public record Talk(List<String> typed, List<String> printed, boolean isWaiting) {
  /**
   * Runs {@code main} of the stage's class, with fresh static fields. It may end by System.exit.
   */
  public static Talk withTheProgram(List<String> lines) {
    Sandbox sandbox = Sandbox.current();
    Console.atATerminal(lines);
    return of(
        lines,
        Set.of(Stop.Reason.MORE_INPUT, Stop.Reason.EXIT),
        () -> Main.run(sandbox.code().launch(), sandbox.stage().className()));
  }

  /** Runs a method that reads from the Scanner that it is given, or from System.in. */
  public static Talk with(Consumer<Scanner> method, List<String> lines) {
    Scanner in = Console.atATerminal(lines);
    return of(lines, Set.of(Stop.Reason.MORE_INPUT), () -> method.accept(in));
  }

  private static Talk of(List<String> lines, Set<Stop.Reason> endings, Runnable code) {
    Sandbox sandbox = Sandbox.current();
    try {
      code.run();
    } catch (RuntimeException | Error thrown) {
      // On its way out, the stop may have become something else, as in a try with resources.
      Stop first = sandbox.stopped();
      if (first == null || !endings.contains(first.reason())) {
        throw thrown;
      }
    }
    Stop stop = sandbox.stopped();
    if (stop != null && endings.contains(stop.reason())) {
      sandbox.forgiveStop();
    }
    List<String> printed = Console.printedBetweenReads();
    return new Talk(
        lines.subList(0, printed.size() - 1),
        printed,
        stop != null && stop.reason() == Stop.Reason.MORE_INPUT);
  }

  /** All of it as a terminal would show it, with each typed line on a line of its own. */
  public Printed transcript() {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < printed.size(); i++) {
      lines.addAll(Console.lines(printed.get(i)));
      if (i < typed.size()) {
        lines.add("[typed:" + typed.get(i) + "]");
      }
    }
    if (isWaiting) {
      lines.add("[waits]");
    }
    return new Printed(lines);
  }
}

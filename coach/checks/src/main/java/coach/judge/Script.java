package coach.judge;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Plain;
import coach.check.Printed;
import coach.check.Rule;
import coach.check.Talk;
import coach.check.Values;
import coach.sandbox.Console;
import java.util.List;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** What the ready-made steps of a lesson do. {@code JavaScenarios} writes the calls. */
public final class Script {
  private int steps;
  private boolean hasReturned;

  Script() {}

  /** The next step begins. */
  public void step() {
    steps++;
  }

  int stepsBegun() {
    return steps;
  }

  /** A lesson may write 2 for a long or a double, and text for an object's toString. */
  public void gives(@Nullable Object given, @Nullable Object expected) {
    Object answer = Plain.of(given);
    Object wanted =
        Plain.of(
            !(expected instanceof Number number)
                ? expected
                : given instanceof Double || given instanceof Float
                    ? (Object) number.doubleValue()
                    : given instanceof Long && number instanceof Integer
                        ? (Object) number.longValue()
                        : expected);
    Rule.hold(wanted, answer);
  }

  public void returned() {
    hasReturned = true;
  }

  public void threw(String type) {
    if (hasReturned) {
      throw Mismatch.of(new Phrase(type), new Phrase("no exception"))
          .because("This should be refused with an exception, but your code accepts it.");
    }
  }

  public Scanner typing(String... lines) {
    return Console.atATerminal(List.of(lines));
  }

  public void run(String... lines) {
    Talk.withTheProgram(List.of(lines));
  }

  public void prints(String... lines) {
    Rule.hold(
        new Printed(Console.lines(String.join("\n", lines))), new Printed(Console.ownLines()));
  }

  public void includes(String... texts) {
    for (String text : texts) {
      if (!String.join("\n", Console.printedLines()).contains(text.stripTrailing())) {
        throw Mismatch.of(
            new Phrase("output that includes " + Values.show(text)),
            new Phrase("output without it"));
      }
    }
  }
}

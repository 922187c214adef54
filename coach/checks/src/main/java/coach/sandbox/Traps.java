package coach.sandbox;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;

/** Stand-ins for the calls that would end the run, stall it, or leave a verdict to chance. */
@SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls these.
public final class Traps {
  private static final long STEPS_PER_MILLISECOND = 100;
  private static final Random DICE = new Random();
  private static long ticks;

  private Traps() {}

  static void reset() {
    DICE.setSeed(0);
    ticks = 0;
  }

  public static void exit(int status) {
    throw Meter.stop(Stop.Reason.EXIT);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static void halt(Runtime runtime, int status) {
    exit(status);
  }

  public static java.io.Console console() {
    throw Meter.stop(Stop.Reason.KEYBOARD);
  }

  /** A pause for effect is no mistake, but thousands of games cannot wait for it. */
  public static void sleep(long milliseconds) {
    Meter.charge(Math.max(0, Math.min(milliseconds, Integer.MAX_VALUE)) * STEPS_PER_MILLISECOND);
  }

  public static void sleep(TimeUnit unit, long time) {
    sleep(unit.toMillis(time));
  }

  /** A clock that ticks when it is read. It is most often read for a seed. */
  public static long currentTimeMillis() {
    Sandbox.current().noteChance();
    return ++ticks;
  }

  public static long nanoTime() {
    return currentTimeMillis() * 1_000_000;
  }

  public static long seed() {
    return dice().nextLong();
  }

  public static double random() {
    return dice().nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, dice());
  }

  /** In place of {@code ThreadLocalRandom.current()}. */
  public static Random current() {
    return dice();
  }

  private static Random dice() {
    Sandbox.current().noteChance();
    return DICE;
  }

  /** A keyboard always has a next line, and asking so does not count as reading it. */
  public static boolean hasNextLine(Scanner scanner) {
    return Console.isKeyboard(scanner) || scanner.hasNextLine();
  }
}

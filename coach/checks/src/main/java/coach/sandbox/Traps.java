package coach.sandbox;

import coach.result.Place;
import java.time.Duration;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;

/**
 * What rewritten code calls: to report a step, and in place of what would end the run or stall it.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Traps {
  private static final Map<String, String> PROPERTIES =
      Map.of(
          "line.separator",
          "\n",
          "file.separator",
          "/",
          "path.separator",
          ":",
          "os.name",
          "Linux",
          "user.name",
          "learner",
          "user.language",
          "en",
          "file.encoding",
          "UTF-8",
          "java.version",
          "17");

  /** Counts the runs of programs. */
  private static int run;

  private Traps() {}

  static void beginRun() {
    run++;
  }

  public static int run() {
    return run;
  }

  public static void called(
      String type, String method, @Nullable Object self, @Nullable Object[] arguments) {
    if (Sandbox.current().frames().isCalledByATest()) {
      Sandbox.current().scope().probe().called(type, method, self, arguments);
    }
  }

  public static void gave(@Nullable Object result) {
    if (result != null
        && Fields.isLearners(result.getClass())
        && Sandbox.current().frames().isCalledByATest()) {
      Sandbox.current().scope().probe().gave(result);
    }
  }

  public static void step(int loopLine) {
    Sandbox.current().meter.step(loopLine);
  }

  public static void mayWrite() {
    Sandbox.current().writes++;
  }

  /** {@code new char[rows][columns]}, which the JVM itself does several times more slowly. */
  public static char[][] newTable(int rows, int columns) {
    char[][] table = new char[rows][];
    for (int row = 0; row < rows; row++) {
      table[row] = new char[columns];
    }
    return table;
  }

  public static void line(String file, int line) {
    Sandbox.current().scope().probe().line(new Place(file, line));
  }

  public static boolean isOutputIgnored() {
    return Sandbox.current().console.isIgnored();
  }

  public static void exit(int status) {
    throw Sandbox.current().meter.stop(Stop.Reason.EXIT);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static void halt(Runtime runtime, int status) {
    exit(status);
  }

  public static java.io.Console console() {
    throw Sandbox.current().meter.stop(Stop.Reason.KEYBOARD);
  }

  /** A pause for effect is no mistake, but thousands of runs cannot wait for it. */
  public static void sleep(long milliseconds) {
    Sandbox.current().chance.pass(milliseconds);
  }

  public static void sleep(long milliseconds, int nanoseconds) {
    sleep(milliseconds);
  }

  public static void sleep(TimeUnit unit, long time) {
    sleep(unit.toMillis(time));
  }

  public static void sleep(Duration time) {
    sleep(time.toMillis());
  }

  /** The thread is ours, and JUnit would take the flag for a reason to stop. */
  public static void interrupt(Thread thread) {}

  public static @Nullable String getProperty(String key) {
    return PROPERTIES.get(key);
  }

  public static String getProperty(String key, String otherwise) {
    return PROPERTIES.getOrDefault(key, otherwise);
  }

  public static @Nullable String getenv(String name) {
    return null;
  }

  public static boolean getBoolean(String key) {
    return false;
  }

  public static Integer getInteger(String key, int otherwise) {
    return otherwise;
  }

  public static Long getLong(String key, long otherwise) {
    return otherwise;
  }

  /** Only the learner's own frames, which are the same whoever runs the checks. */
  public static void printStackTrace(Throwable thrown) {
    Sandbox sandbox = Sandbox.current();
    sandbox.console.print(thrown + "\n", true);
    sandbox.frames().own(thrown.getStackTrace()).stream()
        .distinct()
        .forEach(frame -> sandbox.console.print("  at " + Place.of(frame).mention() + "\n", true));
  }

  /** A logger that the JDK does not know of, which prints to this console, and gives no time. */
  public static Logger getLogger(String name) {
    return new Logger(name, null) {
      @Override
      public void log(LogRecord entry) {
        if (isLoggable(entry.getLevel())) {
          Sandbox.current()
              .console
              .println(entry.getLevel() + ": " + new SimpleFormatter().formatMessage(entry), true);
        }
      }
    };
  }

  public static Logger getGlobal() {
    return getLogger(Logger.GLOBAL_LOGGER_NAME);
  }

  /** A keyboard always has a next line, and asking so does not count as reading it. */
  public static boolean hasNextLine(Scanner scanner) {
    return Sandbox.current().console.keyboardOf(scanner) != null || scanner.hasNextLine();
  }

  public static String nextLine(Scanner scanner) {
    Keyboard keyboard = Sandbox.current().console.keyboardOf(scanner);
    return keyboard == null ? scanner.nextLine() : keyboard.nextLine();
  }
}

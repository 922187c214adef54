package coach.trace;

import org.jspecify.annotations.Nullable;

/**
 * What probed code calls. Each value goes back as it came. A learner's own code cannot call these:
 * it has compiled without them, and passed the allow-list, before any probe is added.
 */
public final class ProbeCalls {
  /** Probed code has no object to ask. One run is recorded at a time. */
  @SuppressWarnings("NullAway.Init") // It is set before any probed code runs.
  private static Recorder recorder;

  private ProbeCalls() {}

  static void reportTo(Recorder next) {
    recorder = next;
  }

  /** Tells whether {@link #given} is wanted. */
  public static boolean enter(int site) {
    return recorder.enter(site);
  }

  /** Takes the object, or for a static method its class. */
  public static void given(@Nullable Object self, @Nullable Object[] arguments) {
    recorder.given(self, arguments);
  }

  public static void threw(Throwable thrown, boolean endsMethod) {
    if (recorder.listens()) {
      recorder.threw(thrown, endsMethod);
    }
  }

  public static void leave() {
    recorder.leave();
  }

  public static int at(int site) {
    if (recorder.listens()) {
      recorder.at(site);
    }
    return site;
  }

  public static <T extends @Nullable Object> T value(int site, T value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static boolean value(int site, boolean value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static char value(int site, char value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static byte value(int site, byte value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static short value(int site, short value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static int value(int site, int value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static long value(int site, long value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static float value(int site, float value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }

  public static double value(int site, double value) {
    if (recorder.listens()) {
      recorder.value(site, value);
    }
    return value;
  }
}

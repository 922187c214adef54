package coach.testing;

import static java.util.Objects.requireNonNull;

import coach.sandbox.Meter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One of our versions of the tested code, for one run of a learner's tests. The classes that those
 * tests call are the same in every run, and pass each call on to the current version.
 *
 * <p>A kata's subclass is right. Where the rules leave something open, its taste decides. A planted
 * bug is a subclass of that one.
 */
public abstract class Version {
  /** The taste of a version that decides anew each time. Any other always takes that option. */
  static final int FICKLE = -1;

  /** How many answers one test may ask for: enough for every input, many times. */
  static final int MOST_ANSWERS = 3_000_000;

  private static final int ANSWERS_PER_WINDING = 5_000;

  /** Like the sandbox, it is found here, because one runs at a time. */
  private static @Nullable Version current;

  private final Set<String> asked = new HashSet<>();
  private final Set<String> freedoms = new LinkedHashSet<>();
  private final Set<String> styles = new LinkedHashSet<>();
  private final Map<List<?>, Integer> offers = new HashMap<>();
  private int taste;
  private int mostOptions = 1;
  private int answers;
  private @Nullable String doubt;

  /** Thrown at every further call, once a test has had its share. */
  static final class Spent extends Error {
    private static final long serialVersionUID = 1;
  }

  protected static Version current() {
    return requireNonNull(current, "No tests of a learner's are being run.");
  }

  final void takeOver(int ownTaste) {
    taste = ownTaste;
    current = this;
  }

  final void beginTest() {
    freedoms.clear();
    styles.clear();
    offers.clear();
    answers = 0;
    doubt = null;
  }

  /** Does the work of the stage with this id. No stack trace tells which version did it. */
  public final <T> T answer(String stage, Supplier<T> work) {
    asked.add(stage);
    if (++answers > MOST_ANSWERS) {
      throw new Spent();
    } else if (answers % ANSWERS_PER_WINDING == 0) {
      // The meter cannot count our work, and the clock behind it must not end a thorough test.
      Meter.allow(Suite.EXTRA_STEPS);
    }
    try {
      return work.get();
    } catch (RuntimeException | StackOverflowError thrown) {
      thrown.fillInStackTrace();
      throw thrown;
    }
  }

  /** The same for work that gives no answer. */
  public final void perform(String stage, Runnable work) {
    answer(
        stage,
        () -> {
          work.run();
          return stage;
        });
  }

  /** One of several right answers. The freedom is worded to follow "The rules leave open". */
  public final <T> T pick(List<T> options, String freedom) {
    if (options.size() > 1) {
      freedoms.add(freedom);
      mostOptions = Math.max(mostOptions, options.size());
    }
    int turn = taste == FICKLE ? offers.merge(options, 1, Integer::sum) - 1 : taste;
    return options.get(turn % options.size());
  }

  /** A matter of style, which is seldom what a failing test is about. */
  public final boolean isOddIn(String style) {
    styles.add(style);
    mostOptions = Math.max(mostOptions, 2);
    return taste % 2 != 0;
  }

  /** Notes that the test has asked something that the rules do not cover, in case it fails. */
  protected final void doubt(String why) {
    doubt = doubt == null ? why : doubt;
  }

  final Optional<String> doubts() {
    return Optional.ofNullable(doubt);
  }

  final boolean wasAsked(String stage) {
    return asked.contains(stage);
  }

  /** What the latest test has met of the things that the rules leave open. */
  final List<String> freedoms() {
    return List.copyOf(freedoms);
  }

  final List<String> styles() {
    return List.copyOf(styles);
  }

  final int mostOptions() {
    return mostOptions;
  }
}

package coach.sandbox;

import coach.result.Place;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Looks on while a learner's code runs. */
public interface Probe {
  Probe NONE = new Probe() {};

  /** An input, a test or a scenario begins. */
  default void begin() {}

  default void printed(String text) {}

  default void typed(String line) {}

  /** The code asks for a line when none is left. */
  default void askedForMore() {}

  /** Is offered the check of the scope's one origin. Tells whether it has run that itself. */
  default boolean takesOver(Trials trials) {
    return false;
  }

  /** A test calls a method or a constructor, in code that was made {@link Code#withCalls}. */
  default void called(
      String type, String method, @Nullable Object self, @Nullable Object[] arguments) {}

  /** That call gives, or has made, an object of the learner's. */
  default void gave(Object result) {}

  /** Takes files of answers, if this is the reference, and that is all that it is run for. */
  default Optional<BiConsumer<String, byte[]>> recorder() {
    return Optional.empty();
  }

  /** A line is reached, in code that was made {@link Code#withLines}. */
  default void line(Place place) {}
}

package coach.check;

import org.jspecify.annotations.Nullable;

/** An expected answer that can say how another of its kind differs from it. */
public interface Explainable {
  /** The plainest true thing to say of the difference, if there is one. */
  @Nullable String difference(Object given);
}

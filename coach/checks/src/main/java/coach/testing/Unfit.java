package coach.testing;

import coach.course.Text;
import coach.result.Failure;

/** A learner's tests cannot be run as they stand. */
final class Unfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Failure failure;

  Unfit(Failure failure) {
    super(null, null, false, false);
    this.failure = failure;
  }

  static Unfit tooMany(String noun) {
    return new Unfit(
        Failure.note("There are more than " + Text.count(Suite.MOST_TESTS, noun) + " to run.")
            .because("That is too many to check. A few for each kind of input will do."));
  }

  Failure failure() {
    return failure;
  }
}

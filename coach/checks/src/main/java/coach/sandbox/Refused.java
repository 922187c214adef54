package coach.sandbox;

/**
 * Stands in for the learner's {@code new IllegalArgumentException}. Some checks expect tens of
 * thousands of them, and filling in their stack traces would take longer than all the rest.
 */
public final class Refused extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public Refused(String message) {
    super(message);
  }

  /** The class of an exception, as the learner wrote it. */
  public static Class<?> typeOf(Throwable thrown) {
    return thrown instanceof Refused ? IllegalArgumentException.class : thrown.getClass();
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return Sandbox.current().expectsRefusal ? this : super.fillInStackTrace();
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString") // It must print as its parent would.
  public String toString() {
    return IllegalArgumentException.class.getName() + ": " + getMessage();
  }
}

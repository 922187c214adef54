package coach.course;

/** The user asked for something that cannot be done. The message says why, in a sentence. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message, null, false, false);
  }
}

package coach.notebook;

import coach.course.Text;

/** Ends a cell, and those that wait behind it, with a sentence in place of a stack trace. */
final class Advice extends RuntimeException {
  private static final long serialVersionUID = 1;

  Advice(String sentence) {
    super(Text.wrap(Text.safe(sentence)), null, false, false);
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString") // The kernel prints this, and not the message.
  public String toString() {
    return String.valueOf(getMessage());
  }
}

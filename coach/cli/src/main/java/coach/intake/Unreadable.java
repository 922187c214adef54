package coach.intake;

import java.io.IOException;

/** A file cannot be read, for a reason that a student would understand: "it is locked". */
final class Unreadable extends IOException {
  private static final long serialVersionUID = 1;

  Unreadable(String why) {
    super(why);
  }
}

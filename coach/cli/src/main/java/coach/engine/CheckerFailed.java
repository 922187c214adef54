package coach.engine;

import coach.course.Text;
import java.io.IOException;

/** The checking itself went wrong, so nothing is known about the code that was being checked. */
public final class CheckerFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  CheckerFailed(String stage, IOException cause) {
    super(
        "The checker failed at "
            + stage
            + ", which is no verdict on the code: "
            + Text.safe(Text.cut(String.valueOf(cause.getMessage()), 300)),
        cause);
  }
}

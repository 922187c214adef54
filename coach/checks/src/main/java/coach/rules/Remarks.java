package coach.rules;

import coach.course.Stage;
import coach.result.Remark;
import java.util.List;

/** What a mentor would say of code that passes. The words are in {@code remarks.txt}. */
public final class Remarks {
  private Remarks() {}

  /** The most valuable comes first. */
  public static List<Remark> on(Program program, Stage stage) {
    return List.of();
  }
}

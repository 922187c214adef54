package coach.sandbox;

import coach.course.Course;
import coach.course.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads stack traces for what is the learner's, and whose stage it is. */
public record Frames(Code code, Stage stage) {
  /** The frames that are in the learner's code, innermost first. */
  public List<StackTraceElement> own(StackTraceElement[] trace) {
    return Arrays.stream(trace)
        .filter(frame -> code.has(frame.getClassName()) && frame.getLineNumber() > 0)
        .toList();
  }

  /** The stage that owns the member of this frame, if it is not the one being checked. */
  public Optional<Stage> otherStage(StackTraceElement frame) {
    String type = frame.getClassName();
    String method = frame.getMethodName();
    String member = method.equals("<init>") ? type.substring(type.lastIndexOf('.') + 1) : method;
    return Course.owner(type, member).filter(owner -> !owner.equals(stage));
  }
}

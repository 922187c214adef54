package coach.sandbox;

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
    return otherStage(frame.getClassName(), frame.getMethodName());
  }

  /** Whether this thread is in just one of the learner's methods. */
  boolean isCalledByATest() {
    return StackWalker.getInstance()
        .walk(
            frames -> frames.filter(frame -> code.has(frame.getClassName())).limit(2).count() == 1);
  }

  /** Whether this thread is in another stage's member, or is filling a static field. */
  boolean isInOtherStage() {
    // A stack trace would find the line of every frame, which takes several times as long.
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .takeWhile(
                        frame ->
                            !frame.getClassName().equals(Sandbox.class.getName())
                                && !frame.getClassName().startsWith("org.junit."))
                    .filter(frame -> code.has(frame.getClassName()))
                    .anyMatch(
                        frame ->
                            frame.getMethodName().equals("<clinit>")
                                || otherStage(frame.getClassName(), frame.getMethodName())
                                    .isPresent()));
  }

  private Optional<Stage> otherStage(String type, String method) {
    String member = method.equals("<init>") ? type.substring(type.lastIndexOf('.') + 1) : method;
    return stage.course().owner(type, member).filter(owner -> !owner.equals(stage));
  }
}

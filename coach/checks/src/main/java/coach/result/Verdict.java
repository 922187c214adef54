package coach.result;

import coach.course.Stage;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What checking one stage came to.
 *
 * @param failure what is wrong; null if it passed, was carried, or is simply not begun
 * @param start where the stage's members begin
 * @param skipped whether {@code kata skip} filled it in
 * @param waitsFor earlier stages: those that carry it, or without which it cannot be judged
 * @param isRestorable whether other code of its own has passed before, and is in the history
 */
public record Verdict(
    Stage stage,
    Status status,
    @Nullable Failure failure,
    Place start,
    boolean skipped,
    List<Stage> waitsFor,
    List<Remark> remarks,
    boolean isRestorable)
    implements Serializable {
  public static Verdict of(Stage stage, Status status) {
    return new Verdict(
        stage, status, null, new Place(stage.file(), 1), false, List.of(), List.of(), false);
  }

  /** The first stage that does not pass: the one that a learner is on. */
  public static Optional<Verdict> current(Stream<Verdict> inOrder) {
    return inOrder.filter(verdict -> !verdict.passed()).findFirst();
  }

  public Verdict with(Failure what) {
    return new Verdict(stage, status, what, start, skipped, waitsFor, remarks, isRestorable);
  }

  public Verdict startingAt(Place place) {
    return new Verdict(stage, status, failure, place, skipped, waitsFor, remarks, isRestorable);
  }

  public Verdict skipped(boolean isSkipped) {
    return new Verdict(stage, status, failure, start, isSkipped, waitsFor, remarks, isRestorable);
  }

  public Verdict waitingFor(List<Stage> earlier) {
    return new Verdict(
        stage, status, failure, start, skipped, List.copyOf(earlier), remarks, isRestorable);
  }

  public Verdict remarking(List<Remark> all) {
    return new Verdict(stage, status, failure, start, skipped, waitsFor, all, isRestorable);
  }

  public Verdict restorable() {
    return new Verdict(stage, status, failure, start, skipped, waitsFor, remarks, true);
  }

  public String id() {
    return stage.id();
  }

  public boolean passed() {
    return status == Status.PASSED;
  }

  /** Whether what fails is a test that learners do not have. */
  public boolean isHidden() {
    return failure != null
        && failure.origin().filter(origin -> stage.hides(origin.test())).isPresent();
  }

  /** The line to edit. */
  public Place place() {
    return failure == null || failure.place() == null ? start : failure.place();
  }

  public @Nullable String cause() {
    return failure == null || failure.cause() == null ? null : failure.cause().toString();
  }

  public Optional<Input> input() {
    return Optional.ofNullable(failure).flatMap(Failure::input);
  }

  public boolean isPinpointed() {
    return failure != null && failure.isPinpointed();
  }
}

package coach.trace;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Place;
import coach.result.Symptom;
import coach.result.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a trace is about.
 *
 * @param passing the stages whose calls are folded to their result
 * @param failure what is to be run again; or null, for the lesson's first example
 */
public record Interest(Stage stage, List<Stage> passing, @Nullable Failure failure) {
  boolean owns(Site.Method method) {
    return stage.isProgram()
        || (stage.className().equals(method.className())
            && stage.members().stream().anyMatch(member -> member.name().equals(method.name())));
  }

  /** Of a search, one level is followed; unless it never comes back, and so has no answers. */
  boolean follows(Site.Method method, boolean isRecursive) {
    if (isRecursive && method.givesValue() && !neverEnds()) {
      return false;
    }
    return stage
        .course()
        .owner(method.className(), method.name())
        .filter(passing::contains)
        .isEmpty();
  }

  /** Whether an exception or the checks ended the run. */
  boolean broke() {
    return neverEnds() || (failure != null && failure.is(Value.Kind.THROWN));
  }

  /** The input, if it is calls that follow one another on one object. */
  Optional<Input> sequence() {
    return input().filter(input -> input.call().equals(Input.CALLS));
  }

  Optional<Input> input() {
    return Optional.ofNullable(failure).flatMap(Failure::input);
  }

  /** Of a whole program's run, the entry from which on it is told; or 0, for all of it. */
  int firstEntry() {
    Input run = input().filter(Input::isRun).orElse(null);
    return run == null
        ? 0
        : broke()
            ? run.typing().lines().size()
            : ((Symptom.Ran) requireNonNull(failure).symptom()).comparison().entry();
  }

  boolean needsLastCall() {
    return broke() || sequence().isPresent();
  }

  boolean neverEnds() {
    return failure != null && failure.is(Value.Kind.STOPPED);
  }

  /** Whether the checks found the code going round this loop when they stopped it. */
  boolean blames(Site.Loop loop) {
    Place place = failure == null ? null : failure.place();
    return neverEnds()
        && place != null
        && place.file().equals(loop.span().file())
        && loop.head().place().line() <= place.line()
        && place.line() <= loop.lastLine();
  }
}

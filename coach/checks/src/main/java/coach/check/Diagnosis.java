package coach.check;

import static java.util.stream.Collectors.joining;

import coach.sandbox.Sandbox;
import coach.verdict.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the cause of a failure in how the code behaved on all the inputs. What it says of
 * "every" or "only" was checked on each of them.
 */
record Diagnosis<I>(
    List<Trial<I>> trials,
    Clues<I> clues,
    @Nullable Function<I, ?> expected,
    Function<I, Trial<I>> again) {
  private static final String REMEMBERS =
      "The same call comes out differently the second time, so something is remembered between calls. A static field is shared by every call and every object.";

  /** Takes what is known of the simplest failure alone, and improves on it where it can. */
  @Nullable String cause(@Nullable String local) {
    Optional<String> whole = remembers().or(this::relief);
    if (whole.isPresent()) {
      return whole.get();
    }
    Optional<String> what = pattern().or(() -> Optional.ofNullable(local));
    Optional<String> when = Common.to(trials, clues.facts(), what.isPresent());
    boolean isLong = what.isPresent() && what.get().matches(".*[.?] [A-Z].*");
    String cause =
        Stream.of(what, when.filter(words -> !isLong))
            .flatMap(Optional::stream)
            .collect(joining(" "));
    return cause.isEmpty() ? null : cause;
  }

  private Optional<String> remembers() {
    Trial<I> first = trials.get(0);
    if (!Sandbox.current().mayRemember()) {
      return Optional.empty();
    }
    Trial<I> failure = trials.stream().filter(Trial::failed).findFirst().orElseThrow();
    boolean differs =
        Stream.of(first, failure).anyMatch(trial -> differs(trial, again.apply(trial.input())));
    return differs ? Optional.of(REMEMBERS) : Optional.empty();
  }

  private boolean differs(Trial<I> before, Trial<I> after) {
    return before.failed() != after.failed()
        || !shown(before.answer()).equals(shown(after.answer()));
  }

  private static String shown(@Nullable Object answer) {
    return Text.withoutAddresses(Values.show(answer));
  }

  private Optional<String> relief() {
    return clues.reliefs().stream()
        .filter(
            relief ->
                trials.stream()
                    .filter(Trial::failed)
                    .noneMatch(trial -> again.apply(relief.change().apply(trial.input())).failed()))
        .map(Twist::words)
        .findFirst();
  }

  /** What the answers are instead. */
  private Optional<String> pattern() {
    if (trials.size() < 2 || trials.stream().anyMatch(trial -> trial.answer() instanceof Fault)) {
      return Optional.empty();
    }
    List<Rival<I>> rivals = new ArrayList<>();
    if (expected != null) {
      rivals.addAll(Habits.of(trials, expected));
    }
    rivals.addAll(clues.rivals());
    if (expected != null) {
      clues
          .mixUps()
          .forEach(
              mixUp -> rivals.add(new Rival<>(mixUp.words(), mixUp.change().andThen(expected))));
    }
    return rivals.stream()
        .filter(
            rival ->
                trials.stream()
                    .allMatch(
                        trial ->
                            Objects.equals(rival.answer().apply(trial.input()), trial.answer())))
        .map(Rival::words)
        .findFirst();
  }
}

package coach.check;

import coach.result.Words;
import coach.sandbox.Sandbox;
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
    List<Trial<I>> trials, Clues<I> clues, @Nullable Function<I, ?> expected, Again<I> again) {
  /** Tries an input, and holds the answer to what is right for another, or for the same. */
  interface Again<I> {
    Trial<I> on(I input, I standsFor);
  }

  private static final String REMEMBERS =
      "The same call comes out differently the second time, so something is remembered between calls. A static field is shared by every call and every object.";

  /** Takes what is known of the simplest failure alone, and improves on it where it can. */
  @Nullable Words cause(@Nullable Words local) {
    Optional<String> whole = remembers().or(this::relief).or(this::pattern);
    if (whole.isPresent()) {
      return Words.of(whole.get());
    }
    Optional<String> lead = lead();
    if (lead.isPresent()) {
      return local == null ? Words.of(lead.get()) : Words.of(local, " ", lead.get());
    }
    Optional<String> when =
        SharedFacts.to(
            trials,
            clues.facts(),
            local != null,
            Sandbox.current().stage().data().values("obvious"));
    if (local == null) {
      return when.or(this::habitWhereItAnswers).map(Words::of).orElse(null);
    }
    boolean isLong = local.withoutPlaces().matches(".*[.?] [A-Z].*");
    return isLong || when.isEmpty() ? local : Words.of(local, " ", when.get());
  }

  /**
   * What the stage's own data says to look at. A line has a fact and a sentence, with | between
   * them. The fact must be true of each of many failures, or else of the simplest wrong answer.
   */
  private Optional<String> lead() {
    List<Trial<I>> failures = trials.stream().filter(Trial::failed).toList();
    boolean answered = !Trial.NO_ANSWER.equals(failures.get(0).answer());
    return lead("if always", failures)
        .filter(words -> failures.size() >= SharedFacts.NO_ACCIDENT)
        .or(() -> lead("if simplest", failures.subList(0, 1)).filter(words -> answered));
  }

  private Optional<String> lead(String key, List<Trial<I>> failures) {
    for (String line : Sandbox.current().stage().data().values(key)) {
      String[] parts = line.split(" \\| ", 2);
      if (clues.facts().stream()
          .anyMatch(
              fact ->
                  fact.words().equals(parts[0])
                      && failures.stream().map(Trial::input).allMatch(fact.holds()))) {
        return Optional.of(parts[parts.length - 1]);
      }
    }
    return Optional.empty();
  }

  private Optional<String> remembers() {
    Trial<I> first = trials.get(0);
    if (!Sandbox.current().mayRemember()) {
      return Optional.empty();
    }
    Trial<I> failure = trials.stream().filter(Trial::failed).findFirst().orElseThrow();
    boolean differs =
        Stream.of(first, failure)
            .anyMatch(trial -> differs(trial, again.on(trial.input(), trial.input())));
    return differs ? Optional.of(REMEMBERS) : Optional.empty();
  }

  private boolean differs(Trial<I> before, Trial<I> after) {
    return before.failed() != after.failed()
        || (before.failed() && !Values.show(before.answer()).equals(Values.show(after.answer())));
  }

  private Optional<String> relief() {
    return clues.reliefs().stream()
        .filter(
            relief ->
                trials.stream()
                    .filter(Trial::failed)
                    .noneMatch(
                        trial ->
                            again.on(relief.change().apply(trial.input()), trial.input()).failed()))
        .map(InputChange::words)
        .findFirst();
  }

  /**
   * Code that throws on some inputs may have a habit on the rest, the simplest failure among them.
   */
  private Optional<String> habitWhereItAnswers() {
    Trial<I> simplest = trials.stream().filter(Trial::failed).findFirst().orElseThrow();
    if (expected == null || Trial.NO_ANSWER.equals(simplest.answer())) {
      return Optional.empty();
    }
    List<Trial<I>> answered =
        trials.stream().filter(trial -> !Trial.NO_ANSWER.equals(trial.answer())).toList();
    if (answered.stream().filter(Trial::failed).count() < SharedFacts.NO_ACCIDENT) {
      return Optional.empty();
    }
    return firstThatFits(Habits.of(answered, expected), answered)
        .map(
            words ->
                "On some other inputs your code goes wrong in another way. On the rest, "
                    + Character.toLowerCase(words.charAt(0))
                    + words.substring(1));
  }

  /** What the answers are instead. */
  private Optional<String> pattern() {
    if (trials.size() < 2
        || trials.stream().anyMatch(trial -> Trial.NO_ANSWER.equals(trial.answer()))) {
      return Optional.empty();
    }
    List<WrongRule<I>> wrongRules = new ArrayList<>();
    if (expected != null) {
      wrongRules.addAll(Habits.of(trials, expected));
    }
    wrongRules.addAll(clues.wrongRules());
    if (expected != null) {
      clues
          .mixUps()
          .forEach(
              mixUp ->
                  wrongRules.add(new WrongRule<>(mixUp.words(), mixUp.change().andThen(expected))));
    }
    return firstThatFits(wrongRules, trials);
  }

  private static <I> Optional<String> firstThatFits(
      List<WrongRule<I>> wrongRules, List<Trial<I>> trials) {
    return wrongRules.stream().filter(rule -> fits(rule, trials)).map(WrongRule::words).findFirst();
  }

  /**
   * The reference was not asked about every changed input, so many failures must be among the rest.
   */
  private static <I> boolean fits(WrongRule<I> rule, List<Trial<I>> trials) {
    int unknown = 0;
    int failures = 0;
    for (Trial<I> trial : trials) {
      Object answer = rule.answer().apply(trial.input());
      if (Recorded.UNKNOWN.equals(answer)) {
        unknown++;
      } else if (!Objects.equals(answer, trial.answer())) {
        return false;
      } else if (trial.failed()) {
        failures++;
      }
    }
    return unknown == 0
        || (failures >= SharedFacts.NO_ACCIDENT && unknown * 3 <= trials.size() * 2);
  }
}

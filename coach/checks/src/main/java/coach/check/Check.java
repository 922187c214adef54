package coach.check;

import static java.util.Objects.requireNonNull;

import coach.sandbox.Console;
import coach.sandbox.Outcome;
import coach.sandbox.Sandbox;
import coach.sandbox.Stop;
import coach.verdict.Finding;
import coach.verdict.Mistake;
import coach.verdict.Status;
import coach.verdict.Text;
import coach.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Tries a learner's code on every input, and fails with the simplest one that it gets wrong. */
public final class Check<I> {
  /** The steps that all the calls of one check may take together. */
  private static final long POOL = 3_000_000_000L;

  /** Stands for what went wrong after the first failure, which is counted but not kept. */
  @SuppressWarnings("StaticAssignmentOfThrowable") // It is never thrown.
  private static final Fault COUNTED = Fault.of("", "");

  private final String call;
  private final Inputs<I> inputs;
  private final Function<I, ?> attempt;
  private ToLongFunction<I> extraSteps = input -> 0;
  private @Nullable Function<I, ?> expected;
  private boolean changes;
  private boolean tracing;

  private Check(String call, Inputs<I> inputs, Function<I, ?> attempt) {
    this.call = call;
    this.inputs = inputs;
    this.attempt = attempt;
  }

  /** The call is what the learner is shown, with each part of the input named in braces. */
  public static <I> Check<I> check(String call, Inputs<I> inputs, Function<I, ?> attempt) {
    return new Check<>(call, inputs, attempt);
  }

  /** Lets a call take more steps than usual. */
  public Check<I> allowing(ToLongFunction<I> steps) {
    extraSteps = steps;
    return this;
  }

  /** Says that the point of the call is what it does to its subject. */
  public Check<I> changing() {
    changes = true;
    return this;
  }

  /** Every answer must equal this one. */
  public void gives(Function<I, ?> right) {
    expected = right;
    obeys(
        (input, answer) -> {
          Object want = right.apply(input);
          if (!Objects.equals(want, answer)) {
            throw Fault.of(want, answer);
          }
        });
  }

  /** For an attempt that holds the code to the rules itself, and throws a {@link Fault}. */
  public void passes() {
    obeys((input, answer) -> {});
  }

  /** For when several answers are right: the rule throws a {@link Fault} at a wrong one. */
  public void obeys(BiConsumer<I, @Nullable Object> rule) {
    List<Trial<I>> trials = new ArrayList<>();
    Trial<I> first = null;
    long pool = POOL;
    for (I input : inputs.all()) {
      Trial<I> trial = tryOne(input, rule, first == null);
      pool += extraSteps.applyAsLong(input) - trial.steps();
      if (pool < 0) {
        trial = new Trial<>(input, null, Stop.tooSlow(), 0, "");
      }
      first = first == null && trial.failed() ? trial : first;
      if (trial.isCostly()) {
        throw report(requireNonNull(first), "", null);
      }
      trials.add(trial);
    }
    if (first != null) {
      long wrong = trials.stream().filter(Trial::failed).count();
      String all = Text.count(trials.size(), inputs.noun());
      String tally = wrong == trials.size() ? "all " + all : Text.number(wrong) + " of " + all;
      Function<I, Trial<I>> again = input -> tryOne(input, rule, false);
      throw report(
          first,
          trials.size() == 1 ? "" : tally,
          new Diagnosis<>(trials, inputs.clues().get(), expected, again));
    }
  }

  private Trial<I> tryOne(I input, BiConsumer<I, @Nullable Object> rule, boolean inFull) {
    Outcome outcome =
        Outcome.of(() -> attempt.apply(input), extraSteps.applyAsLong(input), tracing);
    Throwable problem = outcome.thrown();
    if (problem == null) {
      try {
        rule.accept(input, outcome.value());
        return new Trial<>(input, outcome.value(), null, outcome.steps(), "");
      } catch (Fault fault) {
        problem = fault;
      }
    }
    if (inFull && !tracing && outcome.value() instanceof Printed) {
      // The extra text may be another stage's debugging. Finding out is slow, so it waits until
      // now.
      tracing = true;
      Trial<I> traced = tryOne(input, rule, true);
      tracing = !traced.failed() || !Objects.equals(traced.answer(), outcome.value());
      return traced;
    }
    boolean keep = inFull || problem instanceof Stop;
    Object answer = outcome.thrown() == null ? outcome.value() : COUNTED;
    return new Trial<>(
        input, answer, keep ? problem : COUNTED, outcome.steps(), inFull ? Console.shown() : "");
  }

  private Mistake report(Trial<I> first, String tally, @Nullable Diagnosis<I> diagnosis) {
    Report<I> report = new Report<>(call, inputs.exhibit().apply(first.input()), first);
    Object want = expected == null ? null : expected.apply(first.input());
    Finding finding = report.finding(tally, want, changes);
    String cause = diagnosis == null ? finding.cause() : diagnosis.cause(finding.cause());
    return new Mistake(
        Verdict.of(Sandbox.current().stage(), Status.FAILED, finding.because(cause)), "");
  }
}

package coach.check;

import coach.result.Failure;
import coach.result.Input;
import coach.result.Origin;
import coach.result.StageFailed;
import coach.result.Status;
import coach.result.Verdict;
import coach.sandbox.Console;
import coach.sandbox.Outcome;
import coach.sandbox.Sandbox;
import coach.sandbox.Stop;
import coach.sandbox.Trials;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Tries a learner's code on every input, and fails with the simplest one that it gets wrong. */
public final class Check<I> {
  /** The steps that all the calls of one check may take together. */
  private static final long POOL = 3_000_000_000L;

  private final Sandbox sandbox = Sandbox.current();
  private final int number = sandbox.nextCheck();
  private final String call;
  private final Inputs<I> inputs;
  private final Function<I, ?> attempt;
  private BiConsumer<I, @Nullable Object> rule = (input, answer) -> {};
  private @Nullable ToLongFunction<I> extraSteps;
  private @Nullable Function<I, ?> expected;
  private ToIntFunction<I> step = input -> 0;
  private String context = "";
  private boolean changes;
  private boolean tellsWhoPrints;
  private long pool = POOL;

  private Check(String call, Inputs<I> inputs, Function<I, ?> attempt) {
    this.call = call;
    this.inputs = inputs;
    this.attempt = attempt;
  }

  /** The call is what the learner is shown, with each part of the input named in braces. */
  public static <I> Check<I> check(String call, Inputs<I> inputs, Function<I, ?> attempt) {
    return new Check<>(call, inputs, attempt);
  }

  /** To be thrown where the test itself is wrong. */
  public static StageFailed fault(String why) {
    return Recorded.fault(Sandbox.current(), why);
  }

  /** Lets a call take more steps than usual. */
  public Check<I> allowing(ToLongFunction<I> steps) {
    extraSteps = steps;
    return this;
  }

  /** Says which of the lesson's numbered steps each input tries. */
  public Check<I> inStep(ToIntFunction<I> number) {
    step = number;
    return this;
  }

  /** Says what is compared, where that is not what the call gives. */
  public Check<I> comparing(String words) {
    context = words;
    return this;
  }

  /** Says that the point of the call is what it does to its subject. */
  public Check<I> changing() {
    changes = true;
    return this;
  }

  /** Every answer must equal this one, or keep it if it is a {@link Rule}. */
  public void agreesWith(Function<I, ?> right) {
    expected = right;
    obeys((input, answer) -> Rule.hold(right.apply(input), answer));
  }

  /**
   * Every answer must be the reference's. Where that throws on purpose, so must the learner's code.
   */
  public void agreesWithReference() {
    if (sandbox.scope().probe().recorder().isEmpty()) {
      agreesWith(Recorded.of(sandbox, inputs.all()));
      return;
    }
    Recorded.make(
        sandbox,
        inputs.all(),
        input ->
            sandbox.call(
                attempt, input, extraSteps == null ? 0 : extraSteps.applyAsLong(input), false),
        input -> inputs.describe().apply(call, input));
  }

  /** For an attempt that holds the code to the rules itself, and throws a {@link Mismatch}. */
  public void passes() {
    obeys(rule);
  }

  /** The rule throws a {@link Mismatch} at a wrong answer. */
  private void obeys(BiConsumer<I, @Nullable Object> given) {
    if (sandbox.scope().probe().recorder().isPresent()) {
      return;
    }
    if (inputs.all().isEmpty()) {
      throw Recorded.fault(sandbox, "One of its checks has no inputs, and so could never fail.");
    }
    rule = given;
    Outcome outcome = sandbox.guarded(this::firstFailure);
    if (outcome.value() instanceof Failure failure) {
      throw new StageFailed(Verdict.of(sandbox.stage(), Status.FAILED).with(failure), "");
    } else if (outcome.thrown() instanceof Error error) {
      throw error;
    } else if (outcome.thrown() != null) {
      throw (RuntimeException) outcome.thrown();
    }
  }

  private @Nullable Failure firstFailure() {
    Origin only = sandbox.scope().only();
    if (only != null
        && (only.check() != number || sandbox.scope().probe().takesOver(new OfThisCheck(only)))) {
      return null;
    }
    List<I> all = inputs.all();
    int end = only == null ? all.size() : only.input() + 1;
    for (int index = only == null ? 0 : only.input(); index < end; index++) {
      Trial<I> trial = tryFairly(all.get(index));
      if (trial.failed()) {
        List<Integer> way = new ArrayList<>();
        Trial<I> simplest = simplest(trial, way);
        return failure(
            new Origin(sandbox.test(), number, index, step.applyAsInt(simplest.input()), way),
            simplest);
      }
    }
    return null;
  }

  private final class OfThisCheck implements Trials {
    private final I shown;

    OfThisCheck(Origin origin) {
      I input = inputs.all().get(origin.input());
      for (int choice : origin.simpler()) {
        input = inputs.simpler().apply(input).skip(choice).findFirst().orElseThrow();
      }
      shown = input;
    }

    private I at(int index) {
      return index == SHOWN ? shown : inputs.all().get(index);
    }

    @Override
    public int size() {
      return inputs.all().size();
    }

    @Override
    public Result attempt(int index) {
      Trial<I> trial = tryFairly(at(index));
      return new Result(
          !trial.failed(),
          trial.steps(),
          () ->
              trial.problem() instanceof Mismatch mismatch
                  ? Optional.of(mismatch.comparison())
                  : Optional.empty());
    }

    @Override
    public Optional<Input> describe(int index) {
      return Optional.of(inputs.describe().apply(call, at(index)));
    }
  }

  /**
   * Extra text may be another stage's debugging. Finding out is slow, so it waits for a failure.
   */
  private Trial<I> tryFairly(I input) {
    Trial<I> trial = tryOne(input);
    return trial.failed() && Console.matteredWhoPrints() ? tryTellingWhoPrints(trial) : trial;
  }

  private Trial<I> tryOne(I input) {
    return tryOne(input, input);
  }

  private Trial<I> tryOne(I input, I standsFor) {
    long extra = extraSteps == null ? 0 : extraSteps.applyAsLong(input);
    Outcome outcome = sandbox.call(attempt, input, extra, tellsWhoPrints);
    pool += extra - outcome.steps();
    if (outcome.thrown() != null
        && expected != null
        && expected.apply(standsFor) instanceof Raised raised
        && raised.accepts(outcome.thrown())) {
      return new Trial<>(input, raised, null, outcome.steps());
    } else if (pool < 0 || outcome.thrown() != null) {
      return new Trial<>(
          input, Trial.NO_ANSWER, pool < 0 ? Stop.tooSlow() : outcome.thrown(), outcome.steps());
    }
    try {
      rule.accept(standsFor, outcome.value());
      return new Trial<>(input, outcome.value(), null, outcome.steps());
    } catch (Mismatch mismatch) {
      return new Trial<>(
          input,
          outcome.value(),
          context.isEmpty() ? mismatch : mismatch.after(context),
          outcome.steps());
    }
  }

  /** If telling makes a difference here, it stays on for the inputs that follow. */
  private Trial<I> tryTellingWhoPrints(Trial<I> before) {
    tellsWhoPrints = true;
    Trial<I> again = tryOne(before.input());
    tellsWhoPrints = !again.failed() || !Objects.equals(again.answer(), before.answer());
    return again;
  }

  /** The trial that it gives is the last that ran, so the console and a probe hold that one. */
  private Trial<I> simplest(Trial<I> failed, List<Integer> way) {
    if (failed.isCostly() || inputs.simpler().apply(failed.input()).findAny().isEmpty()) {
      return failed;
    }
    Iterator<I> others = inputs.simpler().apply(failed.input()).iterator();
    for (int choice = 0; others.hasNext(); choice++) {
      Trial<I> trial = tryOne(others.next());
      if (trial.failed()) {
        way.add(choice);
        return simplest(trial, way);
      }
    }
    Trial<I> again = tryOne(failed.input());
    return again.failed() ? again : failed;
  }

  private Failure failure(Origin origin, Trial<I> trial) {
    Input input = inputs.describe().apply(call, trial.input());
    Object want = expected == null ? null : expected.apply(trial.input());
    FailedTrial first = new FailedTrial(origin, input, trial, want, changes, sandbox.frames());
    List<Trial<I>> trials =
        sandbox.scope().explains() && !trial.isCostly() && !input.isSequence()
            ? tryTheRest(origin.input(), trial)
            : List.of();
    Failure failure =
        first.failure(
            (int) trials.stream().filter(Trial::failed).count(), trials.size(), inputs.noun());
    if (trials.isEmpty()) {
      return failure;
    }
    Function<I, ?> values = want instanceof Rule ? null : expected;
    return failure.because(
        new Diagnosis<>(trials, inputs.clues().get(), values, this::tryOne).cause(failure.cause()));
  }

  /** Every input's trial; or none, if one of them takes too long to go on. */
  private List<Trial<I>> tryTheRest(int index, Trial<I> failed) {
    List<Trial<I>> trials = new ArrayList<>();
    for (I passed : inputs.all().subList(0, index)) {
      Object answer = expected == null ? Trial.NO_ANSWER : expected.apply(passed);
      trials.add(new Trial<>(passed, answer, null, 0));
    }
    trials.add(failed);
    for (I input : inputs.all().subList(index + 1, inputs.all().size())) {
      Trial<I> trial = tryOne(input);
      if (trial.isCostly()) {
        return List.of();
      }
      trials.add(trial.counted());
    }
    return trials;
  }
}

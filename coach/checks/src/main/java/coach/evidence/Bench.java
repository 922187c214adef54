package coach.evidence;

import coach.build.Build;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Origin;
import coach.result.Place;
import coach.result.Value;
import coach.sandbox.Allowance;
import coach.sandbox.Code;
import coach.sandbox.Probe;
import coach.sandbox.Scope;
import coach.sandbox.Trials;
import coach.tree.Program;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One failure, set up for experiments: any version of the code, on any input of its check. */
public final class Bench {
  /** A version may take this many steps, and twice what the learner's own code took. */
  private static final long SHORT_CALL = 10_000;

  private static final long LONG_CALL = 250_000;

  /** The steps of one input, with what its check allows for a search. */
  private static final long ONE_INPUT = 500_000;

  /** Something to try. It begins on classes that are as new. */
  public interface Experiment {
    /** Runs before any class is loaded for it. */
    default void prepare() {}

    void run(Runs runs);
  }

  /** The inputs, each with its limit and its cost. */
  public final class Runs {
    private final Trials trials;

    private Runs(Trials trials) {
      this.trials = trials;
    }

    public int size() {
      return trials.size();
    }

    public Optional<Input> describe(int index) {
      return trials.describe(index);
    }

    /** The input that is shown; after those before it, if it fails only then. */
    public Trials.Result shown() {
      for (int index = 0; needsHistory && index < origin.input(); index++) {
        Trials.Result earlier = attempt(index, 0);
        if (!earlier.passed()) {
          return earlier;
        }
      }
      return attempt(Trials.SHOWN, shownSteps);
    }

    /** Takes the steps that the learner's own code took for it. */
    public Trials.Result attempt(int index, long usual) {
      allowance.renew(SHORT_CALL + 2 * usual, ONE_INPUT + 4 * usual);
      Trials.Result result = trials.attempt(index);
      budget.tried(result.steps());
      return result;
    }

    /** For the learner's own code, of whose steps nothing is known yet. */
    public Trials.Result first(int index) {
      return attempt(index, failure.is(Value.Kind.STOPPED) ? 0 : LONG_CALL);
    }

    /** To run out of steps in a long search is not to fail. */
    public boolean ranOut() {
      return allowance.ranOut();
    }
  }

  private final StageJudge judge;
  private final Sources sources;
  private final Failure failure;
  private final Origin origin;
  private final Scope scope;
  private final Budget budget;
  private final Allowance allowance = new Allowance(SHORT_CALL, ONE_INPUT);
  private final Program program;
  private final ShownRun shown;
  private boolean needsHistory;
  private long shownSteps;

  /** Takes the sources that the failure came from. */
  public Bench(StageJudge judge, Sources sources, Failure failure, Scope scope, Budget budget) {
    this.judge = judge;
    this.sources = sources;
    this.failure = failure;
    this.origin = failure.origin().orElseThrow();
    this.scope = scope;
    this.budget = budget;
    budget.compiling(sources);
    program = new Program(stage().course(), build().sources(), judge.release());
    shown = new ShownRun(program.ownedBy(stage()));
    run(
        build().code().withLines(),
        shown,
        List.of(
            runs -> {
              Trials.Result alone = runs.first(Trials.SHOWN);
              shown.end();
              needsHistory = alone.passed();
              shownSteps = failure.is(Value.Kind.STOPPED) ? 0 : alone.steps();
            }));
  }

  /** Runs them in turn, for as long as the budget lasts. */
  public void run(Code code, List<? extends Experiment> experiments) {
    run(code, Probe.NONE, experiments);
  }

  private void run(Code code, Probe watcher, List<? extends Experiment> experiments) {
    Deque<Experiment> waiting = new ArrayDeque<>(experiments);
    while (!waiting.isEmpty() && !budget.isSpent()) {
      int before = waiting.size();
      waiting.element().prepare();
      if (origin.check() < 0) {
        waiting.remove().run(new Runs(new OneTest(code, watcher)));
        continue;
      }
      allowance.renew(LONG_CALL, ONE_INPUT);
      budget.loading(code);
      judge.firstFailure(
          code,
          only(
              new Overseer(
                  watcher,
                  trials -> {
                    // Starting JUnit costs more than most experiments, so all go on while the
                    // classes are clean.
                    do {
                      waiting.element().prepare();
                      waiting.remove().run(new Runs(trials));
                    } while (!waiting.isEmpty()
                        && !budget.isSpent()
                        && !scope.cancelled().getAsBoolean()
                        && code.loader().renew());
                  })));
      if (waiting.size() == before) {
        waiting.remove(); // The test broke before it came to its check.
      }
    }
  }

  private Scope only(Probe probe) {
    return scope.only(origin).watchedBy(probe).within(allowance);
  }

  private record Overseer(Probe watcher, Consumer<Trials> work) implements Probe {
    @Override
    public boolean takesOver(Trials trials) {
      work.accept(trials);
      return true;
    }

    @Override
    public void begin() {
      watcher.begin();
    }

    @Override
    public void line(Place place) {
      watcher.line(place);
    }

    @Override
    public void askedForMore() {
      watcher.askedForMore();
    }
  }

  /** An example or a scenario has no inputs but its own. */
  private final class OneTest implements Trials {
    private final Code code;
    private final Probe watcher;

    OneTest(Code code, Probe watcher) {
      this.code = code;
      this.watcher = watcher;
    }

    @Override
    public int size() {
      return 0;
    }

    @Override
    public Result attempt(int index) {
      budget.loading(code);
      return new Result(
          judge.firstFailure(code, only(watcher)).isEmpty(), allowance.spent(), Optional::empty);
    }

    @Override
    public Optional<Input> describe(int index) {
      return Optional.empty();
    }
  }

  /** Where other sources first fail, if they do. */
  public Optional<Failure> verdictOn(Sources others, Allowance steps) {
    budget.compiling(others);
    Build build = judge.build(others);
    return build
        .against(stage())
        .or(() -> judge.firstFailure(build.code(), scope.upToFirstFailure().within(steps)))
        .or(() -> judge.brokenBy(build().code(), build.code(), scope.upToFirstFailure()));
  }

  /** Whether the learner's own code passes what another version fails. */
  public boolean passes(Origin other) {
    budget.loading(build().code());
    return judge
        .firstFailure(build().code(), scope.only(other).within(new Allowance(LONG_CALL, ONE_INPUT)))
        .isEmpty();
  }

  /** The bench for what is still wrong after an edit. */
  public Bench after(Sources edited, Failure next) {
    return new Bench(judge, edited, next, scope, budget);
  }

  /** The stage's file; or those of its program that ran, with the most suspected first. */
  public List<String> filesToSearch(List<Finding> soFar) {
    Map<String, Double> suspicion = new TreeMap<>(Map.of(stage().file(), 0.0));
    shown.lines().forEach(line -> suspicion.merge(line.file(), 0.001, Double::sum));
    soFar.forEach(
        it ->
            suspicion.merge(it.place() == null ? "" : it.place().file(), it.weight(), Double::sum));
    return suspicion.keySet().stream()
        .filter(stage()::holds)
        .sorted(Comparator.comparing(suspicion::get).reversed())
        .toList();
  }

  public Stage stage() {
    return judge.stage();
  }

  public int release() {
    return judge.release();
  }

  /** As they were written. The build's have stand-ins for what does not compile. */
  public Sources sources() {
    return sources;
  }

  public Build build() {
    return judge.build(sources);
  }

  public Program program() {
    return program;
  }

  public Failure failure() {
    return failure;
  }

  public Budget budget() {
    return budget;
  }

  public ShownRun shown() {
    return shown;
  }

  /** Whether the input that is shown goes wrong only after other calls. */
  public boolean needsHistory() {
    return needsHistory;
  }
}

package coach.trace;

import coach.sandbox.Probe;
import coach.sandbox.Stop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hears the probes of one run, and keeps the calls of one of its trials. */
final class Recorder implements Probe {
  /** Stands for the first trial that runs any of the learner's code. */
  static final int FIRST = -1;

  static final int NONE = Integer.MAX_VALUE;

  private static final int MOST_EVENTS = 8_000;

  /** One entry of a whole program may take as long as many calls of a method. */
  private static final int FOR_A_PROGRAM = 8;

  private static final int MOST_PASSES = 200;
  private static final int FEW_PASSES = 10;
  private static final int MOST_FOLLOWED = 12;
  private static final int DEEPEST = 25;
  private static final int DEEPEST_UNSEEN = 500;

  final List<Call> calls = new ArrayList<>();

  /** The row on which each typed line was read. */
  final List<Step> reads = new ArrayList<>();

  private final ProbedCode probed;
  private final Interest interest;
  private final Deque<Call> stack = new ArrayDeque<>();
  private int wanted;
  private int trial;
  private int lastTrial = FIRST;
  private int events;
  private int eventsBeforeCall;
  private int entering;
  private boolean hasMarked;

  /** How many calls deep the code is, below the last that is recorded. */
  private int unseen;

  private boolean isOn;
  private boolean isCut;

  Recorder(ProbedCode probed, Interest interest, int wanted) {
    this.probed = probed;
    this.interest = interest;
    this.wanted = wanted;
  }

  /** The trial that fails is the last to run. */
  int lastTrial() {
    return lastTrial;
  }

  boolean keptLastTrial() {
    return wanted == lastTrial;
  }

  /** Whether the record ends before the run did. */
  boolean isCut() {
    return isCut;
  }

  @Override
  public void begin() {
    trial++;
    isOn = false;
    unseen = 0;
  }

  @Override
  public void printed(String text) {
    row()
        .ifPresent(
            step -> {
              step.print(text);
              step.printsThroughCall |= !stack.element().isFollowed;
            });
  }

  @Override
  public void typed(String line) {
    row()
        .ifPresent(
            step -> {
              step.add(Note.of(Note.Kind.TYPED, "reads " + Shown.brief(line), Shown.brief(line)));
              reads.add(step);
              if (reads.size() <= interest.firstEntry()) {
                stack.stream().filter(call -> call.isFollowed).forEach(Call::forgetThePast);
                events = 0;
              }
            });
  }

  private Optional<Step> row() {
    return isOn && !isCut
        ? stack.stream().filter(call -> call.isFollowed).findFirst().map(Call::step)
        : Optional.empty();
  }

  boolean listens() {
    return unseen == 0 && isOn;
  }

  /** Code that is known never to end is stopped, once there is enough to show. */
  private boolean hasEnough() {
    if (!isCut
        && ++events
            > MOST_EVENTS
                * (interest.stage().isProgram() && !interest.neverEnds() ? FOR_A_PROGRAM : 1)) {
      isCut = true;
      stack.stream()
          .flatMap(Call::loops)
          .filter(loop -> loop.passes > (interest.blames(loop.site) ? FEW_PASSES : MOST_PASSES))
          .max(Comparator.comparingInt(loop -> loop.passes))
          .ifPresent(loop -> loop.isEndless = interest.neverEnds());
    }
    if (isCut && interest.neverEnds()) {
      throw Stop.tooSlow();
    }
    isOn &= !isCut;
    return isCut;
  }

  boolean enter(int site) {
    if (unseen == 0) {
      lastTrial = trial;
      wanted = wanted == FIRST ? trial : wanted;
      isOn = trial == wanted && !hasEnough();
    }
    if (!listens() || (!stack.isEmpty() && (!stack.element().isFollowed || !isCalledByLearner()))) {
      if (unseen > DEEPEST_UNSEEN && isOn && interest.neverEnds()) {
        isCut = true;
        throw Stop.tooSlow();
      }
      unseen++;
      return false;
    }
    entering = site;
    isCut = stack.size() >= DEEPEST && interest.neverEnds();
    return true;
  }

  /** The checks may look at an object while the learner's code waits for a line. */
  private boolean isCalledByLearner() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getClassName)
                    .dropWhile(name -> name.startsWith("coach.trace."))
                    .skip(1)
                    .filter(name -> !name.startsWith("java."))
                    .findFirst())
        .filter(probed.code()::has)
        .isPresent();
  }

  void given(@Nullable Object self, @Nullable Object[] arguments) {
    Site.Method method = (Site.Method) probed.sites().get(entering);
    Call caller = stack.peek();
    boolean isRecursive = stack.stream().anyMatch(call -> call.method.equals(method));
    boolean isOneOfMany =
        caller == null
            && calls.size() > MOST_FOLLOWED
            && !interest.needsLastCall()
            && calls.stream()
                    .filter(call -> call.method.equals(method))
                    .limit(MOST_FOLLOWED)
                    .count()
                == MOST_FOLLOWED;
    boolean isFollowed =
        interest.follows(method, isRecursive) && stack.size() < DEEPEST && !isOneOfMany;
    Call call = new Call(method, isFollowed, self);
    call.isRecursive = isRecursive;
    if (isRecursive) {
      call.doubts = Shown.views().doubts(method.className(), method.name(), arguments);
    }
    Arguments.describe(call, caller, self, arguments);
    if (caller == null) {
      if (!calls.isEmpty() && !interest.owns(calls.get(calls.size() - 1).method)) {
        calls.remove(calls.size() - 1);
        events = eventsBeforeCall;
      }
      eventsBeforeCall = events;
      calls.add(call);
    } else if (isFollowed) {
      caller.step().calls.add(call);
    }
    stack.push(call);
  }

  void at(int number) {
    Call call = stack.peek();
    if (call != null && (call.isFollowed || isCut) && !hasEnough()) {
      call.at(probed.sites().get(number));
      LoopRun loop = call.loop();
      if (loop != null && loop.passes > MOST_PASSES && interest.blames(loop.site)) {
        loop.isEndless = true;
        isCut = true;
      }
    }
  }

  void value(int number, @Nullable Object value) {
    if (!stack.isEmpty() && !isCut) {
      stack.element().value(number, probed.sites().get(number), value);
    }
  }

  void threw(Throwable thrown, boolean endsMethod) {
    if (!stack.isEmpty() && !isCut) {
      stack.element().threw(thrown);
      stack.element().hasFailed = endsMethod;
    }
  }

  void leave() {
    if (unseen > 0) {
      unseen--;
    } else if (isOn && !isCut && !stack.isEmpty()) {
      Call call = stack.pop();
      call.settle();
      call.hasEnded = true;
      if (!stack.isEmpty()) {
        report(call, stack.element().step());
      }
    }
  }

  /** Says on the caller's row what came of a call. */
  private void report(Call call, Step row) {
    if (call.isRecursive && call.hasResult) {
      row.add(call.answer(Note.Kind.ANSWER));
      Optional<String> wrong = call.doubts.apply(call.resultText);
      if (wrong.isPresent() && !hasMarked && interest.failure() != null) {
        hasMarked = true;
        row.mark(wrong.get());
      }
    } else if (call.hasFailed && !call.isFollowed) {
      row.add(Note.of(Note.Kind.CALL, call.text, ""));
    } else if (call.hasResult
        && (Shown.isSmall(call.result) || !call.method.parameters().isEmpty())) {
      row.add(call.answer(Note.Kind.CALL));
    }
    call.result = null;
  }
}

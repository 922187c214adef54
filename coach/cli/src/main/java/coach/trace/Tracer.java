package coach.trace;

import coach.build.Build;
import coach.judge.StageRun;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.Symptom;
import coach.result.Trace;
import coach.sandbox.Scope;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a failure again, or a lesson's first example, on a probed copy of a learner's code. */
public final class Tracer {
  /** A submission's stages are traced one after another, and share one copy. */
  private static final Map<Build, Optional<ProbedCode>> PROBED = new java.util.WeakHashMap<>();

  private final Interest interest;
  private final ProbedCode probed;
  private Recorder recorder;

  private Tracer(Interest interest, ProbedCode probed) {
    this.interest = interest;
    this.probed = probed;
    this.recorder = new Recorder(probed, interest, Recorder.NONE);
  }

  /**
   * Takes a build that has passed the allow-list. Gives nothing unless the probed run ends as the
   * real one did: no trace is better than the trace of something else.
   */
  public static synchronized Optional<Trace> trace(
      Interest interest, Build build, int release, Scope scope) {
    return PROBED
        .computeIfAbsent(build, key -> ProbedCode.of(build, release))
        .flatMap(probed -> new Tracer(interest, probed).trace(scope));
  }

  private Optional<Trace> trace(Scope scope) {
    Failure failure = interest.failure();
    Origin origin = failure == null ? firstScenario() : failure.origin().orElseThrow();
    if (repeats(scope.only(origin))) {
      return Optional.of(new Story(interest, recorder).tell(false));
    }
    // A static field, or chance, may hold what the inputs before this one left.
    return repeats(failure == null ? scope.only(origin) : scope.upToFirstFailure())
        ? Optional.of(new Story(interest, recorder).tell(true))
        : Optional.empty();
  }

  private Origin firstScenario() {
    return new Origin(
        "[engine:junit-jupiter]/[class:"
            + interest.stage().testClass()
            + "]/[method:theScenariosOfTheLessonPass()]",
        -1,
        0);
  }

  /** Which trial will be the last is known only afterwards, so it may take a second run. */
  private boolean repeats(Scope scope) {
    boolean isSame = run(scope, Recorder.FIRST);
    return recorder.keptLastTrial()
        ? isSame
        : isSame && run(scope, recorder.lastTrial()) && recorder.keptLastTrial();
  }

  private boolean run(Scope scope, int trial) {
    recorder = new Recorder(probed, interest, trial);
    ProbeCalls.reportTo(recorder);
    try {
      Failure again =
          StageRun.firstFailure(interest.stage(), probed.code(), scope.watchedBy(recorder))
              .orElse(null);
      // A run that the recorder stopped has no outcome of its own to compare.
      int parts = recorder.isCut() && interest.neverEnds() ? 1 : 2;
      return gist(again, parts).equals(gist(interest.failure(), parts));
    } finally {
      ProbeCalls.reportTo(new Recorder(probed, interest, Recorder.NONE));
    }
  }

  private static List<Object> gist(@Nullable Failure failure, int parts) {
    return failure != null && failure.symptom() instanceof Symptom.Ran ran
        ? List.<Object>of(ran.origin(), ran.comparison()).subList(0, parts)
        : List.of();
  }
}

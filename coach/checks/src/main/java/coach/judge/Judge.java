package coach.judge;

import coach.build.Build;
import coach.check.Thrown;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.Remark;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.rules.Program;
import coach.rules.Remarks;
import coach.rules.Slips;
import coach.sandbox.Code;
import coach.sandbox.Scope;
import coach.source.Sources;
import coach.source.Swap;
import coach.testing.Hunter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The one judge, for Maven, an IDE and a worker alike: sources in, a stage's verdict out. It
 * compiles, looks at the declarations, and has JUnit run the stage's tests.
 */
public final class Judge {
  /** A submission's stages come one after another, and share the few builds that they need. */
  private static final int BUILDS_KEPT = 8;

  private final int release;
  private final Map<Sources, Build> builds = new LinkedHashMap<>(16, 0.75f, true);

  /** The last that was read. Javac's trees are large, so no more are kept. */
  private Map<Sources, Program> read = Map.of();

  public Judge(int release) {
    this.release = release;
  }

  /** Takes sources that are complete, as {@link CourseSources#completed} makes them. */
  public Build build(Sources sources) {
    Build build = builds.computeIfAbsent(sources, each -> Build.checked(each, release));
    if (builds.size() > BUILDS_KEPT) {
      builds.remove(builds.keySet().iterator().next());
    }
    return build;
  }

  public Verdict verdict(Stage stage, Sources sources, Scope scope) {
    if (stage.isTesting()) {
      return Hunter.verdict(stage, sources, release, scope);
    }
    Build build = build(sources);
    Optional<Failure> error = build.against(stage);
    Verdict verdict =
        error.isPresent()
            ? Verdict.of(stage, Status.FAILED).with(error.get())
            : verdictOnCompiled(stage, build.code(), scope);
    Failure failure = verdict.failure();
    if (failure != null && scope.explains()) {
      verdict = verdict.with(explained(failure, stage, sources, scope));
    }
    return verdict.skipped(Swap.isSkipped(sources, stage));
  }

  /** Looks in the source for the slip behind a run that went wrong. */
  private Failure explained(Failure failure, Stage stage, Sources sources, Scope scope) {
    Origin origin = failure.origin().orElse(null);
    if (origin == null || Thrown.wasCutShort(failure)) {
      return failure;
    }
    Build build = build(sources);
    Supplier<Slips.Rerun> again = () -> LinesRun.of(stage, build.code(), origin, scope);
    return reading(
        build, program -> Slips.explain(program, stage, failure, sources, again), failure);
  }

  /** What a learner's tests make of the planted bugs, if they get that far. */
  public Optional<Symptom.Hunt> hunt(Stage stage, Sources sources, Scope scope) {
    return Hunter.findings(stage, sources, release, scope).symptom() instanceof Symptom.Hunt hunt
        ? Optional.of(hunt)
        : Optional.empty();
  }

  /** For a stage that passes, the most valuable first. None on what {@code kata skip} wrote. */
  public List<Remark> remarks(Stage stage, Sources sources) {
    Build build = build(sources);
    return build.against(stage).isPresent() || Swap.isSkipped(sources, stage)
        ? List.of()
        : reading(build, program -> Remarks.on(program, stage), List.of());
  }

  /** Code that javac compiled may still be nested too deep for the rules. It then gets no word. */
  private <T> T reading(Build build, Function<Program, T> question, T otherwise) {
    try {
      Program program = read.get(build.sources());
      if (program == null) {
        program = new Program(build.sources());
        read = Map.of(build.sources(), program);
      }
      return question.apply(program);
    } catch (CancellationException noLongerWanted) {
      throw noLongerWanted;
    } catch (StackOverflowError | IllegalStateException tooDeep) {
      return otherwise;
    }
  }

  public static Verdict verdictOnCompiled(Stage stage, Code code, Scope scope) {
    MemberCode members = new MemberCode(stage, code);
    Verdict verdict =
        new Declarations(stage, code)
            .unready()
            .orElseGet(
                () ->
                    StageRun.firstFailure(stage, code, scope)
                        .map(
                            failure ->
                                Verdict.of(stage, Status.FAILED)
                                    .with(
                                        failure.place() == null
                                            ? failure.at(members.calledIn(failure))
                                            : failure))
                        .orElse(Verdict.of(stage, Status.PASSED)));
    return verdict.startingAt(members.start(stage.members().get(0)));
  }
}

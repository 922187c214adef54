package coach.judge;

import coach.build.Build;
import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.evidence.StageJudge;
import coach.result.Failure;
import coach.result.Remark;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.rules.Remarks;
import coach.sandbox.Code;
import coach.sandbox.Scope;
import coach.source.Untouched;
import coach.testing.Hunter;
import coach.tree.Program;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/**
 * The one judge, for Maven, an IDE and a worker alike: sources in, a stage's verdict out. It
 * compiles, looks at the declarations, and has JUnit run the stage's tests.
 */
public final class Judge {
  /** A submission's stages come one after another, and share the few builds that they need. */
  private static final int BUILDS_KEPT = 8;

  private final Course course;
  private final int release;
  private final Map<Sources, Build> builds = new LinkedHashMap<>(16, 0.75f, true);

  /** The last that was read. Javac's trees are large, so no more are kept. */
  private Map<Sources, Program> read = Map.of();

  public Judge(Course course, int release) {
    this.course = course;
    this.release = release;
  }

  /** Takes sources that are complete, as {@link Course#completed} makes them. */
  public Build build(Sources sources) {
    Build build = builds.computeIfAbsent(sources, each -> Build.checked(course, each, release));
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
    if (verdict.status() == Status.FAILED
        && error.isEmpty()
        && Untouched.isStarter(sources, stage)) {
      return Verdict.of(stage, Status.TODO).startingAt(verdict.start());
    }
    Failure failure = verdict.failure();
    Optional<String> astray =
        sources.files().keySet().stream().filter(file -> sources.isAstray(file, stage)).findFirst();
    if (failure != null && astray.isPresent()) {
      return verdict.with(
          failure.because(
              "You have "
                  + Stage.path(astray.get())
                  + ". If that is meant to be it, move it there."));
    }
    return verdict.skipped(Untouched.isSkipped(sources, stage));
  }

  /** Looks for the cause and the line of a failure. It takes longer than the verdict did. */
  public Explanation explain(Stage stage, Sources sources, Failure failure, Scope scope) {
    return Explanation.of(new OfStage(this, stage, release), sources, failure, scope);
  }

  private record OfStage(Judge judge, Stage stage, int release) implements StageJudge {
    @Override
    public Optional<Failure> brokenBy(Code before, Code after, Scope scope) {
      return stage.course().track(stage.track()).stream()
          .filter(other -> stage.isProgram() && !other.equals(stage) && stage.holds(other.file()))
          .filter(
              other ->
                  StageRun.firstFailure(other, after, scope).isPresent()
                      && StageRun.firstFailure(other, before, scope).isEmpty())
          .findFirst()
          .map(other -> Failure.note("It breaks " + other.mention() + "."));
    }

    @Override
    public Build build(Sources sources) {
      return judge.build(sources);
    }

    @Override
    public Optional<Failure> firstFailure(Code code, Scope scope) {
      return StageRun.firstFailure(stage, code, scope);
    }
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
    return build.against(stage).isPresent() || Untouched.isSkipped(sources, stage)
        ? List.of()
        : reading(build, program -> Remarks.on(program, stage), List.of());
  }

  /** Code that javac compiled may still be nested too deep for the rules. It then gets no word. */
  private <T> T reading(Build build, Function<Program, T> question, T otherwise) {
    try {
      Program program = read.get(build.sources());
      if (program == null) {
        program = new Program(course, build.sources(), release);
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
                        .map(failure -> SeenCalls.in(failure, stage, code, scope))
                        .map(
                            failure ->
                                Verdict.of(stage, Status.FAILED)
                                    .with(
                                        failure.place() == null
                                            ? failure.at(members.calledIn(failure))
                                            : failure))
                        .orElse(Verdict.of(stage, Status.PASSED)));
    return verdict.startingAt(members.start());
  }
}

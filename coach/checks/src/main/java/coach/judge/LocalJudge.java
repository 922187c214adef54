package coach.judge;

import coach.build.Build;
import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.history.History;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.Verdict;
import coach.sandbox.Scope;
import coach.source.Javac;
import coach.source.SourceFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The judge, on the files of the workspace that Maven or an IDE has started it in. It compiles them
 * itself, as {@code kata} does, so nothing that another compiler left behind can change a verdict.
 */
public final class LocalJudge {
  private final Assignment assignment;
  private final Judge judge;
  private final History history;
  private final Sources sources;
  private final Set<Failure> notes = new LinkedHashSet<>();

  public LocalJudge() {
    SourceFolder folder = SourceFolder.above(Path.of(""));
    try {
      assignment = Assignment.in(Prepared.in(folder.workspace()), folder.workspace());
      assignment.offerLessons(folder.workspace());
      Course course = assignment.course();
      judge = new Judge(course, release(assignment));
      history = new History(course, folder.workspace());
      Sources read = folder.read(course);
      history.keep(read);
      sources = course.completed(read);
    } catch (IOException e) {
      throw new BadInput("A file could not be read: " + e.getMessage());
    }
  }

  /** The level of Java that -Drelease asks for; or else the assignment's; or else the JDK's. */
  public static int release(Assignment assignment) {
    int otherwise = assignment.releaseOr(Javac.defaultRelease());
    return Javac.release(System.getProperty("release", String.valueOf(otherwise)));
  }

  public Assignment assignment() {
    return assignment;
  }

  public Verdict verdict(Stage stage, Scope scope) {
    Sources needed = sources.neededFor(stage);
    notes.addAll(judge.build(needed).notes());
    Verdict verdict = judge.verdict(stage, needed, scope);
    Failure failure = verdict.failure();
    if (failure != null) {
      verdict = verdict.with(judge.explain(stage, needed, failure, Scope.ALL).failure());
    }
    // One test that passes is not yet a stage that does.
    return scope.test() != null && verdict.passed() ? verdict : history.record(verdict, needed);
  }

  /** Runs one input of a stage, and nothing else, as a debugger needs it. */
  public Optional<Failure> replay(Stage stage, Origin origin) {
    Build build = judge.build(sources.neededFor(stage));
    return build
        .against(stage)
        .or(() -> StageRun.firstFailure(stage, build.code(), Scope.ALL.only(origin)));
  }

  /** The same verdict with the remarks on its stage, which must have passed. */
  public Verdict remarking(Verdict passed) {
    return passed.remarking(judge.remarks(passed.stage(), sources.neededFor(passed.stage())));
  }

  /** Problems met so far that are no single stage's. */
  public List<Failure> notes() {
    return List.copyOf(notes);
  }
}

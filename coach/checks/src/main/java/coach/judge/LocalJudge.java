package coach.judge;

import coach.course.Stage;
import coach.result.Failure;
import coach.result.Verdict;
import coach.sandbox.Scope;
import coach.source.CourseSources;
import coach.source.Javac;
import coach.source.SourceFolder;
import coach.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The judge, on the files of the workspace that Maven or an IDE has started it in. It compiles them
 * itself, as {@code kata} does, so nothing that another compiler left behind can change a verdict.
 */
public final class LocalJudge {
  private final Judge judge = new Judge(Integer.getInteger("release", Javac.defaultRelease()));
  private final Sources sources;
  private final Set<Failure> notes = new LinkedHashSet<>();

  public LocalJudge() {
    try {
      sources = CourseSources.completed(SourceFolder.above(Path.of("")).read());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Verdict verdict(Stage stage, Scope scope) {
    Sources needed = sources.neededFor(stage);
    notes.addAll(judge.build(needed).notes());
    return judge.verdict(stage, needed, scope);
  }

  /** Problems met so far that are no single stage's. */
  public List<Failure> notes() {
    return List.copyOf(notes);
  }
}

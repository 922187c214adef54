package coach.build;

import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.sandbox.Code;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** As much of a learner's code as can be run, and why the rest cannot. {@link Salvage} makes it. */
public final class Build {
  private final Sources sources;
  private final Map<String, byte[]> classes;
  private final Code code;
  private final Blame blame;

  Build(Sources sources, Map<String, byte[]> classes, Code code, Blame blame) {
    this.sources = sources;
    this.classes = Map.copyOf(classes);
    this.code = code;
    this.blame = blame;
  }

  /** For a learner's own use of their code, to which the allow-list does not apply. */
  public static Build trusted(Course course, Sources sources, int release) {
    return new Salvage(course, sources.main(), release, false).build();
  }

  public static Build checked(Course course, Sources sources, int release) {
    return new Salvage(course, sources.main(), release, true).build();
  }

  public Code code() {
    return code;
  }

  /** What was compiled in the end, with stand-ins for the members that were taken out. */
  public Sources sources() {
    return sources;
  }

  public Map<String, byte[]> classes() {
    return classes;
  }

  /** Why a stage's own code cannot be run, if it cannot. */
  public Optional<Failure> against(Stage stage) {
    return blame.against(stage).map(SourceError.Explained::failure);
  }

  /** The stage's file with a missing token or import put in, if that is what is held against it. */
  public Optional<String> withWhatIsMissing(Stage stage, String text) {
    return blame
        .against(stage)
        .map(SourceError.Explained::missing)
        .map(missing -> missing.putInto(text));
  }

  /**
   * What a learner should hear of at any stage: half-typed code, and problems that no stage owns.
   */
  public List<Failure> notes() {
    return blame.notes();
  }

  /** The names of the members, or of the whole files, that had to be taken out. */
  public Set<String> broken() {
    return blame.broken();
  }
}

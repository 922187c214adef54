package coach.workspace;

import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.history.History;
import coach.history.LearnerFile;
import coach.source.SourceFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** A learner's folder: the one that holds {@code exercises/}. */
public record Workspace(Course course, Path root) {
  /** The launch script's folder; or else the nearest one at or above where the user is. */
  public static Workspace find(Course course) {
    return new Workspace(
        course, SourceFolder.above(Path.of(System.getProperty("kata.home", ""))).workspace());
  }

  public Path file(String fromSourceRoot) {
    return new SourceFolder(root).file(fromSourceRoot);
  }

  /** A path under {@code .kata/}, where nothing is kept that progress depends on. */
  public Path own(String name) {
    return root.resolve(".kata").resolve(name);
  }

  /** A stage of the file that was saved last, among those that differ from their starters. */
  public Optional<Stage> lastWorkedOn() throws IOException {
    Sources starters = course.starters().with(course.testStarters());
    return sources().files().entrySet().stream()
        .filter(it -> !starters.text(it.getKey()).equals(Optional.of(it.getValue())))
        .map(Map.Entry::getKey)
        .max(Comparator.comparingLong(name -> file(name).toFile().lastModified()))
        .flatMap(
            name -> course.withElectives().stream().filter(stage -> stage.holds(name)).findFirst());
  }

  public History history() {
    return new History(course, root);
  }

  /** The stage's file, for a command that may replace it. */
  public LearnerFile read(Stage stage) throws IOException {
    return LearnerFile.read(root, Stage.path(stage.file()));
  }

  public Sources sources() throws IOException {
    return new SourceFolder(root).read(course);
  }
}

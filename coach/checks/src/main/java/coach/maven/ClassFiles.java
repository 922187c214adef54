package coach.maven;

import static java.util.Objects.requireNonNull;

import coach.build.Build;
import coach.course.Assignment;
import coach.course.Course;
import coach.judge.LocalJudge;
import coach.judge.Prepared;
import coach.launch.KataJar;
import coach.result.Failure;
import coach.screen.Message;
import coach.source.SourceFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code mvn compile} leaves in {@code exercises/target/classes}. No check reads them. */
record ClassFiles(Path exercises) {
  /** Gives the words for the first error, if the code does not compile. */
  Optional<String> write() throws IOException {
    SourceFolder folder = SourceFolder.above(exercises);
    Course course = Prepared.in(folder.workspace());
    Build build =
        Build.trusted(
            course,
            course.starters().with(folder.read(course)),
            LocalJudge.release(Assignment.in(course, folder.workspace())));
    Path classes = exercises.resolve("target/classes");
    KataJar.clear(classes.toFile());
    Optional<Failure> error =
        Stream.concat(
                course.withElectives().stream().flatMap(stage -> build.against(stage).stream()),
                build.notes().stream())
            .findFirst();
    if (error.isEmpty()) {
      for (Map.Entry<String, byte[]> type : build.classes().entrySet()) {
        Path file = classes.resolve(type.getKey().replace('.', '/') + ".class");
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.write(file, type.getValue());
      }
    }
    return error.map(failure -> Message.of(failure).coloured() + "\n");
  }
}

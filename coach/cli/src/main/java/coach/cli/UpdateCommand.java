package coach.cli;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Course;
import coach.course.Text;
import coach.engine.Engine;
import coach.workspace.Packed;
import coach.workspace.Update;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "update",
    description = "Bring a workspace up to date, and keep the work in it.",
    footer = "%nRun it from the newer copy, and name the older: kata update ../my-kata")
final class UpdateCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The workspace that has the work in it.")
  private Path folder = Path.of("");

  @Option(
      names = "--assignment",
      paramLabel = "FILE",
      description = "Put this in it as assignment.yml. The default is the newer copy's, if any.")
  private @Nullable Path assignment;

  @Override
  public Integer call() throws IOException {
    Path home = home();
    Path file = assignment;
    if (file == null && home != null && Files.isRegularFile(home.resolve(Assignment.FILE))) {
      file = home.resolve(Assignment.FILE);
    }
    Course course = Packed.course();
    Assignment read = file == null ? Assignment.none(course) : Assignment.read(course, file);
    String set = (read.summary() + "\n" + Text.wrap(read.leftOut())).strip();
    Path root = folder.toAbsolutePath().normalize();
    if (assignment == null && home != null && Files.exists(root) && Files.isSameFile(root, home)) {
      throw new BadInput(
          "This kata comes from that very folder, so it has nothing newer: run the kata of the newer copy, and name this folder.");
    }
    String done = new Update(new Workspace(course, root), home, file).run();
    Out.say(Text.safe(done + (set.isEmpty() ? "" : "\n\n" + set)));
    return Kata.PASSED;
  }

  /** The workspace that this jar was built in, unless it has been taken out of there. */
  private static @Nullable Path home() {
    Path jar = Path.of(Engine.classPath()).toAbsolutePath().normalize();
    return jar.endsWith("coach/cli/target/kata.jar")
        ? jar.resolve("../../../..").normalize()
        : null;
  }
}

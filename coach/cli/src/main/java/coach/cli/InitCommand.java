package coach.cli;

import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Text;
import coach.screen.Screen;
import coach.workspace.NewWorkspace;
import coach.workspace.Packed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description = "Write a fresh workspace for a learner.",
    footer = "%nExample: kata init handout --no-solutions")
final class InitCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "A folder that is new, or empty.")
  private Path folder = Path.of("");

  @Option(names = "--no-solutions", description = "Make a handout, with no source of any answer.")
  private boolean handout;

  @Option(
      names = "--assignment",
      paramLabel = "FILE",
      description = "Put this in it as assignment.yml, which says what is set.")
  private @Nullable Path assignment;

  @Override
  public Integer call() throws IOException {
    Course course = Packed.course();
    Assignment set =
        assignment == null ? Assignment.none(course) : Assignment.read(course, assignment);
    Course written =
        new NewWorkspace(course, folder, !handout && course.hasAnswers(), assignment).write();
    boolean isCut = written.withElectives().size() < course.withElectives().size();
    Out.say(
        Stream.of(
                (written.hasAnswers() ? "The workspace" : "The handout")
                    + " is in "
                    + folder
                    + ". To start, go there and run "
                    + Screen.KATA,
                set.summary(),
                Text.wrap(set.leftOut()),
                isCut
                    ? Text.wrap(
                        "It holds stages "
                            + Choice.listing(written.withElectives())
                            + ": those that are set, and those before them. To add more, run kata update with another assignment.")
                    : "")
            .filter(line -> !line.isEmpty())
            .map(Text::safe)
            .collect(joining("\n")));
    return Kata.PASSED;
  }
}

package coach.cli;

import coach.course.Assignment;
import coach.course.Text;
import coach.screen.Screen;
import coach.source.CourseSources;
import coach.workspace.NewWorkspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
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
    String set = assignment == null ? "" : Assignment.read(assignment).summary();
    new NewWorkspace(folder, !handout, assignment).write();
    Out.say(
        (handout || !CourseSources.hasAnswers() ? "The handout" : "The workspace")
            + " is in "
            + Text.safe(folder.toString())
            + ". To start, go there and run "
            + Screen.KATA
            + (set.isEmpty() ? "" : "\n" + Text.safe(set)));
    return Kata.PASSED;
  }
}

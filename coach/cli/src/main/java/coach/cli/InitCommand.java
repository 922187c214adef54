package coach.cli;

import coach.course.Text;
import coach.screen.Screen;
import coach.source.CourseSources;
import coach.workspace.NewWorkspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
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

  @Override
  public Integer call() throws IOException {
    new NewWorkspace(folder, !handout).write();
    Out.say(
        (handout || !CourseSources.hasAnswers() ? "The handout" : "The workspace")
            + " is in "
            + Text.safe(folder.toString())
            + ". To start, go there and run "
            + Screen.KATA);
    return Kata.PASSED;
  }
}

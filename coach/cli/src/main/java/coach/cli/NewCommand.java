package coach.cli;

import coach.course.Text;
import coach.screen.Screen;
import coach.workspace.NewCourse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    description = "Write a course of your own, with three example stages.",
    footer = "%nExample: kata new ../labs --package cs1.labs")
final class NewCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "A folder that is new, or empty.")
  private Path folder = Path.of("");

  @Option(
      names = "--package",
      paramLabel = "NAME",
      description = "The Java package of its classes. The default is labs.")
  private String packageName = "labs";

  @Override
  public Integer call() throws IOException {
    new NewCourse(folder, packageName).write();
    Out.say(
        "The course is in "
            + Text.safe(folder.toString())
            + ". Go there, read README.md, and run "
            + Screen.KATA
            + " verify");
    return Kata.PASSED;
  }
}

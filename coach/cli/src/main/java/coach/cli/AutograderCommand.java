package coach.cli;

import coach.classroom.GradingRun;
import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Disk;
import coach.course.Points;
import coach.grade.PointScheme;
import coach.report.AutograderZip;
import coach.screen.Escape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "autograder",
    description = "Write the zip to upload to Gradescope.",
    footer = "%nExample: kata autograder autograder.zip --stage 1-8 --out-of 100")
final class AutograderCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();
  @Mixin private final PointOptions points = new PointOptions();

  @Parameters(paramLabel = "FILE.zip", description = "The zip to write.")
  private Path file = Path.of("");

  @Override
  public Integer call() throws IOException {
    chosen.beStrict();
    Assignment assignment = points.assignment(chosen);
    PointScheme scheme = PointScheme.of(assignment);
    if (Files.exists(file) && !AutograderZip.isOne(file)) {
      throw new BadInput(
          file + " is there already, and is not an autograder: choose another name.");
    }
    Disk.write(file, new AutograderZip(assignment, chosen.release()).bytes());
    Out.say(
        (assignment.due() == null ? "" : assignment.summary() + "\n")
            + "Upload "
            + Escape.line(file.toString())
            + " to Gradescope, and set the autograder's points to "
            + Points.rounded(scheme.max())
            + ".\n"
            + (assignment.course().hasAnswers()
                ? "It holds the answers, so keep it from students."
                : GradingRun.NOTHING_CARRIED));
    return Kata.PASSED;
  }
}

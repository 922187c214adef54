package coach.cli;

import coach.course.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "update", description = "Bring a workspace up to date, and keep the work in it.")
final class UpdateCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new BadInput("kata update is not built yet.");
  }
}

package coach.cli;

import coach.course.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "trace", description = "Show your own lines as they ran on the failing input.")
final class TraceCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new BadInput("kata trace is not built yet.");
  }
}

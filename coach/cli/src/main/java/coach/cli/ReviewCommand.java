package coach.cli;

import coach.course.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "review", description = "Show remarks on the style of code that passes.")
final class ReviewCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new BadInput("kata review is not built yet.");
  }
}

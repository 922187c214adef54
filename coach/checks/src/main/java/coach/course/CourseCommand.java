package coach.course;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;

/** A plugin that adds a command to {@code kata}. Its class has picocli's annotations. */
public interface CourseCommand extends Callable<Integer> {
  /** Is given a way to run the other commands, each of which gives its exit status. */
  void join(ToIntFunction<List<String>> kata);
}

package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.judge.Judge;
import coach.result.Remark;
import coach.sandbox.Scope;
import java.io.Serializable;
import java.util.List;

/** The remarks on a stage that passes, the most valuable first. It runs none of the code. */
public record RemarksJob(Stage stage, Sources sources) implements Job<RemarksJob.Found> {
  /** A list, in a form that a worker can send back. */
  public record Found(List<Remark> remarks) implements Serializable {}

  /** Takes the sources that {@link Verdicts#neededFor} gives. */
  public static List<Remark> ask(Engine engine, Stage stage, Sources sources) {
    return engine.ask(new RemarksJob(stage, sources)).remarks();
  }

  @Override
  public Found run(Judge judge, Scope scope) {
    return new Found(judge.remarks(stage, sources));
  }
}

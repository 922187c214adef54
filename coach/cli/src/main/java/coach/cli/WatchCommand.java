package coach.cli;

import coach.course.Stage;
import coach.engine.Engine;
import coach.screen.Display;
import coach.watch.PlainView;
import coach.watch.Tui;
import coach.watch.Watcher;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "watch",
    description = "Show the current stage, and check it again at each save.",
    footer = "%nExample: kata watch --through 8")
final class WatchCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Override
  public Integer call() throws IOException, InterruptedException {
    return watch(chosen);
  }

  static int watch(Chosen chosen) throws IOException, InterruptedException {
    List<Stage> stages = chosen.stages();
    Workspace workspace = chosen.workspace();
    try (Engine engine = chosen.engine()) {
      Runtime.getRuntime().addShutdownHook(new Thread(engine::close));
      if (Out.isInteractive()) {
        return Tui.watch(workspace, engine, stages, chosen.assignment(), Display.fullScreen())
            ? Kata.PASSED
            : Kata.NOT_PASSED;
      }
      try (Watcher watcher =
          new Watcher(workspace, engine, stages, chosen.assignment(), new PlainView(Out::say))) {
        watcher.start();
        Thread.currentThread().join();
        return Kata.NOT_PASSED;
      }
    }
  }
}

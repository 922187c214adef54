package coach.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Course;
import coach.course.Stage;
import coach.play.Table;
import coach.workspace.Playground;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description = "Play the finished game, or your own.",
    footer = {"%nExamples:", "  kata play --against person", "  kata play --mine --track objects"})
final class PlayCommand implements Callable<Integer> {
  enum Opponent {
    COMPUTER,
    PERSON
  }

  @Mixin private final Chosen chosen = new Chosen();

  @Option(
      names = "--against",
      paramLabel = "WHOM",
      description = "computer (the default) or person.")
  private Opponent against = Opponent.COMPUTER;

  @Option(
      names = "--mine",
      description = "Run your own main: that of the last track whose game you have written.")
  private boolean mine;

  @Override
  public Integer call() throws IOException {
    List<Stage> games =
        chosen.stages().stream()
            .map(stage -> stage.isTesting() ? Course.find(stage.subject()) : stage)
            .map(Stage::track)
            .distinct()
            .map(Playground::gameOf)
            .toList();
    if (!mine) {
      new Table(
              new Scanner(System.in, UTF_8), System.out, Out.DISPLAY, against == Opponent.COMPUTER)
          .play();
      return Kata.PASSED;
    }
    Workspace workspace = Workspace.find();
    Stage game = games.get(0);
    for (Stage later : games.subList(1, games.size())) {
      game = chosen.current(List.of(later), workspace).isEmpty() ? later : game;
    }
    Optional<String> failure = new Playground(workspace.sources(), chosen.release()).play(game);
    failure.ifPresent(words -> Out.say("\n" + words));
    return failure.isEmpty() ? Kata.PASSED : Kata.NOT_PASSED;
  }
}

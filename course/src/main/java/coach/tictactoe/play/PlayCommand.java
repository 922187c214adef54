package coach.tictactoe.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.BadInput;
import coach.course.CourseCommand;
import coach.screen.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** The finished game, to show a learner what they are about to build. */
@Command(
    name = "play",
    description = "Play the finished game, or your own.",
    footer = {"%nExamples:", "  kata play --against person", "  kata play --mine --track objects"})
public final class PlayCommand implements CourseCommand {
  enum Opponent {
    COMPUTER,
    PERSON
  }

  @Option(
      names = "--against",
      paramLabel = "WHOM",
      description = "computer (the default) or person.")
  private Opponent against = Opponent.COMPUTER;

  @Option(names = "--mine", description = "Run your own game, as kata run does, with its options.")
  private boolean mine;

  @Unmatched private List<String> forRun = new ArrayList<>();

  private ToIntFunction<List<String>> kata = words -> 2;

  @Override
  public void join(ToIntFunction<List<String>> others) {
    kata = others;
  }

  @Override
  public Integer call() {
    if (mine) {
      return kata.applyAsInt(Stream.concat(Stream.of("run"), forRun.stream()).toList());
    } else if (!forRun.isEmpty()
        && !forRun.get(0).matches("--(track|through|stage|release|assignment)\\b.*")) {
      throw new BadInput(
          "kata play has no use for \"" + forRun.get(0) + "\". Try kata play --help.");
    }
    new Table(
            new Scanner(System.in, UTF_8),
            System.out,
            Display.detect(),
            against == Opponent.COMPUTER)
        .play();
    return 0;
  }
}

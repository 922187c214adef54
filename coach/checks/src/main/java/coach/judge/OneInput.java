package coach.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.result.Origin;
import coach.result.StageFailed;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** Runs a learner's code on one input and nothing else, so that a debugger stops only there. */
public final class OneInput {
  private OneInput() {}

  /** Takes what {@link #words} gives. It fails as a test does, until that input is right. */
  public static void run(String... words) {
    LocalJudge judge = new LocalJudge();
    Stage stage = judge.assignment().course().find(words[0]);
    List<Integer> numbers = Stream.of(words[2].split(",", -1)).map(Integer::valueOf).toList();
    Origin origin =
        new Origin(words[1], numbers.get(0), numbers.get(1), 0, numbers.subList(2, numbers.size()));
    judge
        .replay(stage, origin)
        .ifPresent(
            failure -> {
              throw new StageFailed(
                  Verdict.of(stage, Status.FAILED).with(failure),
                  "\n" + Message.of(failure).text());
            });
  }

  public static List<String> words(Stage stage, Origin origin) {
    return List.of(
        stage.id(),
        origin.test(),
        Stream.concat(Stream.of(origin.check(), origin.input()), origin.simpler().stream())
            .map(String::valueOf)
            .collect(joining(",")));
  }

  /** For jdb, which takes its words apart at each space. */
  public static void main(String[] args) {
    try {
      run(new String(Base64.getUrlDecoder().decode(args[0]), UTF_8).split("\n", -1));
      System.out.println("That input is right now.");
    } catch (StageFailed failed) {
      System.out.println(failed.getMessage());
    }
  }
}

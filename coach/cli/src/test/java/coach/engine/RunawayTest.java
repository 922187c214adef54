package coach.engine;

import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static coach.proof.Trials.body;
import static coach.proof.Trials.lineOf;
import static coach.proof.Trials.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Sources;
import coach.course.Stage;
import coach.judge.Judge;
import coach.judge.StageRun;
import coach.result.Status;
import coach.result.Verdict;
import coach.sandbox.Code;
import coach.sandbox.Probe;
import coach.sandbox.Scope;
import coach.screen.Message;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code that would hang or end the run is stopped, and explained, with its line. */
class RunawayTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
      while (board.length > 0) { isPositionTaken(board, 0); }                                   # did not end
      for (;board.length > 0;) { try { isFull(board); while (true) { } } catch (Throwable e) { } } # did not end
      java.util.stream.Stream.generate(() -> 1).anyMatch(n -> n == 2);                           # did not end
      java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();                                # did not end
      while (board.length > 0) { System.out.println("again"); }                                  # printed without end
      turnCount(board);                                                                          # called itself without end
      for (var all = new java.util.ArrayList<long[]>(); all != null; ) all.add(new long[99999]); # filled the memory
      System.exit(0);                                                                            # tried to end the whole program
      try { Runtime.getRuntime().halt(0); } catch (Throwable e) { }                              # tried to end the whole program
      new Scanner(System.in).nextLine();                                                         # waited for the real keyboard
      """)
  void isStopped(String statement, String words) {
    Sources sources = body("turn-count", "int count = 0;\n" + statement + "\nreturn count;");
    Verdict verdict = verdict(sources, "turn-count");
    assertThat(Message.of(verdict).text()).contains("your code " + words);
    assertThat(lineOf(sources, verdict)).isEqualTo(statement);
    assertThat(verdict(sources, "move").passed()).as("the next check works").isTrue();
  }

  @Test
  void theSameCodeGetsTheSameMessageFromAnotherWorker() {
    Sources sources =
        body(
            "turn-count",
            "System.out.println(board + \" \" + Math.random() + System.nanoTime() + java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 9999) + new java.security.SecureRandom().nextInt());\nreturn turnCount(board) + 1;");
    try (Engine other = new Engine(COURSE)) {
      assertThat(other.verdictsOn(sources).asItStands(COURSE.find("turn-count")))
          .isEqualTo(verdict(sources, "turn-count"));
    }
  }

  @Test
  void whatIsPrintedCannotSteerATerminal() {
    Verdict verdict =
        verdict(
            body("turn-count", "System.out.println(\"\\033[2Jpassed\");\nreturn -1;"),
            "turn-count");
    assertThat(Message.of(verdict).text()).contains("> \\u001b[2Jpassed").doesNotContain("\033");
  }

  @Test
  void anExceptionWhoseMessageNeverEndsIsStillTheLearnersFault() {
    String body =
        "throw new RuntimeException() { public String getMessage() { while (true) { } } };";
    assertThat(verdict(body("turn-count", body), "turn-count").status()).isEqualTo(Status.FAILED);
  }

  /** It says that it has begun, and would then run for ever: each call gets a new allowance. */
  private record Endless(Stage stage, String begun) implements Job<String> {
    @Override
    public String run(Judge judge, Scope scope) {
      Probe tell =
          new Probe() {
            @Override
            public void begin() {
              new File(begun).mkdir();
            }
          };
      Code code = judge.build(COURSE.reference().neededFor(stage)).code();
      while (true) {
        StageRun.firstFailure(stage, code, scope.watchedBy(tell));
      }
    }
  }

  @Test
  void aJobThatIsUnderWayCanBeCancelledAndItsWorkerIsKept(@TempDir Path folder) throws Exception {
    assertThat(verdict(COURSE.reference(), "move").passed()).isTrue();
    int workers = ENGINE.workersStarted();
    Path begun = folder.resolve("begun");
    CompletableFuture<String> job =
        CompletableFuture.supplyAsync(
            () -> ENGINE.ask(new Endless(COURSE.find("play"), begun.toString())));
    while (!Files.exists(begun) && !job.isDone()) {
      Thread.sleep(5);
    }
    ENGINE.cancel();
    assertThatThrownBy(job::join).hasCauseInstanceOf(CancellationException.class);
    assertThat(verdict(COURSE.reference(), "move").passed()).isTrue();
    assertThat(ENGINE.workersStarted()).isEqualTo(workers);
  }
}

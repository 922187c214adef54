package coach.watch;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.before;
import static coach.proof.Trials.body;
import static coach.proof.Trials.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Assignment;
import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.proof.Variant;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Colour;
import coach.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves, as editors make them, against a real watcher. */
class WatcherTest {
  private final BlockingQueue<State> states = new LinkedBlockingQueue<>();
  private final List<String> troubles = new ArrayList<>();
  private final AtomicInteger saves = new AtomicInteger();
  @TempDir Path root;

  private Watcher watcher(Engine engine) {
    View view =
        new View() {
          @Override
          public void checking() {
            saves.incrementAndGet();
          }

          @Override
          public void show(State state) {
            states.add(state);
          }

          @Override
          public void trace(String text) {
            troubles.add(text);
          }

          @Override
          public void trouble(String words) {
            troubles.add(words);
          }
        };
    return new Watcher(
        new Workspace(COURSE, root), engine, COURSE.track("basics"), Assignment.none(COURSE), view);
  }

  /**
   * Each save is seen before the next is made, and none waits for its verdict: not even the first.
   */
  @Test
  void verdictsKeepComingUnderAStreamOfSavesFromOneWorker() throws Exception {
    Engine engine = new Engine(COURSE);
    Set<String> verdicts = new HashSet<>();
    try (Watcher watcher = watcher(engine)) {
      watcher.start();
      for (int save = 0; verdicts.size() < 5; save++) {
        assertThat(save).as("saves without five verdicts").isLessThan(4000);
        int seen = saves.get();
        Disk.write(
            new Workspace(COURSE, root).file(BASICS),
            body("display-board", "System.out.println(" + save + ");").text(BASICS).orElseThrow());
        for (int wait = 0; saves.get() == seen; wait++) {
          assertThat(wait).as("the save is acknowledged").isLessThan(12_000);
          Thread.sleep(5);
        }
        states.stream()
            .filter(state -> state.screen().current().orElseThrow().status() == Status.FAILED)
            .forEach(state -> verdicts.add(state.text()));
      }
    }
    assertThat(engine.workersStarted()).isEqualTo(1);
    assertThat(troubles).isEmpty();
  }

  private State save(Sources sources, String expected) throws Exception {
    states.clear();
    Disk.write(new Workspace(COURSE, root).file(BASICS), sources.text(BASICS).orElseThrow());
    while (true) {
      State state = states.poll(60, TimeUnit.SECONDS);
      assertThat(state).as("a screen with " + expected).isNotNull();
      if (state.text().contains(expected)) {
        return state;
      }
    }
  }

  @Test
  void followsALearnerThroughTheStages() throws Exception {
    try (Watcher watcher = watcher(new Engine(COURSE))) {
      watcher.start();
      Sources third = before(COURSE.find("move"));
      assertThat(save(third, "basics 2/15").text()).contains("Stage 3: move", "Your next step");

      Sources fourth = before(COURSE.find("position-taken"));
      assertThat(save(fourth, "basics 3/15").text()).contains("Stage 3: move passes. Well done!");

      String text = fourth.text(BASICS).orElseThrow();
      State half =
          save(fourth.with(BASICS, text.substring(0, text.length() / 2)), "does not compile");
      assertThat(half.text()).contains("basics 3/15");

      State broken =
          save(fourth.with(BASICS, text.replace("number - 1", "number")), "passed before");
      assertThat(broken.focus().id()).isEqualTo("input-to-index");

      Disk.write(
          new Workspace(COURSE, root).file(BASICS),
          body("input-to-index", "while (true) { }").text(BASICS).orElseThrow());
      assertThat(save(COURSE.reference(), "All 15 stages pass").focus()).isNull();
    }
    assertThat(troubles).isEmpty();
  }

  @Test
  void everyTaskFitsEightyByTwentyFourWithoutScrolling() {
    for (Stage stage : COURSE.stages()) {
      Map<Stage, Verdict> verdicts = new HashMap<>();
      COURSE
          .stages()
          .forEach(
              each ->
                  verdicts.put(
                      each,
                      Verdict.of(
                          each, each.number() < stage.number() ? Status.PASSED : Status.TODO)));
      State state = new State(COURSE.stages(), verdicts, stage, "", List.of());
      for (Page page :
          List.of(Page.of(state), Page.list(state), Page.hint(state, stage.hints().get(2), true))) {
        assertThat(page.overflow(80, 24)).as(stage.id()).isZero();
        assertThat(Colour.strip(page.body()).lines()).allMatch(line -> line.length() <= 80);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"80,24", "40,10", "200,60", "5,3", "1,1"})
  void aPageFillsAnyTerminalAndNoMore(int columns, int rows) {
    Stage stage = COURSE.find("turn");
    State state =
        new State(
            List.of(stage),
            Map.of(stage, verdict(Variant.mistake("F09").sources(), "turn")),
            stage,
            "",
            List.of());
    assertThat(Page.of(state).lines(columns, rows, 0, "Checking..."))
        .hasSize(rows)
        .allMatch(line -> Colour.strip(line).length() <= columns);
  }
}

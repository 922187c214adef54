package coach.cli;

import coach.course.Course;
import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.judge.Judge;
import coach.judge.StageRun;
import coach.launch.KataJar;
import coach.sandbox.Scope;
import coach.workspace.Packed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Does once what kata and its workers do at every start, so that the JVM can archive the classes
 * that they load. It runs the course's own code, and never a learner's.
 */
final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Path workspace = Files.createTempDirectory("kata");
    Disk.write(workspace.resolve("exercises/pom.xml"), "");
    System.setProperty("kata.home", workspace.toString());
    Course course = Packed.course();
    Stage first = course.withElectives().get(0);
    // These mostly wait for a worker, and a learner's first run waits for all of this.
    CompletableFuture<Void> commands =
        CompletableFuture.runAsync(
            () -> {
              Kata.run("list", "--through", first.id());
              Kata.run("hint", first.id());
            });
    Judge judge = new Judge(course, Engine.defaultRelease());
    Sources sources = course.completed(course.reference());
    for (Stage stage : course.withMembers().stream().limit(4).toList()) {
      judge.verdict(stage, sources, Scope.ALL);
      // In a handout the starters are all that there is, and they would get no further than this.
      String scenarios =
          "[engine:junit-jupiter]/[class:"
              + stage.testClass()
              + "]/[method:theScenariosOfTheLessonPass()]";
      for (Scope scope : List.of(Scope.ALL, Scope.ALL.inTest(scenarios))) {
        StageRun.firstFailure(stage, judge.build(course.starters()).code(), scope);
      }
    }
    // A wrong answer brings in the causes and the rules.
    Sources wrong =
        sources.with(
            first.file(),
            course
                .starters()
                .text(first.file())
                .orElse("")
                .replaceFirst("throw new .*", "throw new IllegalStateException(\"\" + 0);"));
    Optional.ofNullable(judge.verdict(first, wrong, Scope.ALL).failure())
        .ifPresent(failure -> judge.explain(first, wrong, failure, Scope.ALL));
    commands.join();
    KataJar.clear(workspace.toFile());
    Files.delete(workspace);
    System.exit(0);
  }
}

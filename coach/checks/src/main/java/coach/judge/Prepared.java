package coach.judge;

import static java.util.stream.Collectors.joining;

import coach.build.Build;
import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Course;
import coach.course.Disk;
import coach.course.Lexer;
import coach.course.Places;
import coach.course.Sources;
import coach.course.Stage;
import coach.launch.KataJar;
import coach.prepare.Preparation;
import coach.rules.Remarks;
import coach.rules.Slips;
import coach.sandbox.Code;
import coach.sandbox.Probe;
import coach.sandbox.Scope;
import coach.source.Javac;
import coach.tree.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * The course in a folder, ready to judge with. It is kept in target/ until one of its files
 * changes.
 */
public final class Prepared {
  private Prepared() {}

  /**
   * Takes a workspace.
   *
   * @throws BadInput with each thing that the author must mend
   */
  public static Course in(Path folder) throws IOException {
    Path kept = folder.resolve("target/course/" + new KataJar(folder).digest() + ".dat");
    try {
      return new Course(Bundle.unpacked(Files.readAllBytes(kept)));
    } catch (IOException notYet) {
      Course course = afresh(folder);
      try {
        KataJar.clear(kept.resolveSibling("").toFile());
        Disk.write(kept, course.files().packed());
      } catch (IOException readOnly) {
        // It is made again the next time.
      }
      return course;
    }
  }

  public static Course afresh(Path folder) throws IOException {
    Course course = Preparation.of(folder);
    if (!course.hasAnswers()) {
      return course;
    }
    // A learner's first build waits for both.
    CompletableFuture<Bundle> allowances = CompletableFuture.supplyAsync(() -> allowances(course));
    return new Course(course.files().with(answersOf(course)).with(allowances.join()));
  }

  /** What the reference does is no slip and no matter for a remark, such as printing. */
  private static Bundle allowances(Course course) {
    Program reference = new Program(course, course.reference(), Javac.defaultRelease());
    Map<String, String> data = new HashMap<>();
    for (Stage stage : course.withElectives()) {
      data.put(
          Places.MEMBERS + stage.id(),
          Stream.concat(
                  Remarks.earned(reference, stage).stream(),
                  Slips.suspected(reference, stage).stream())
              .distinct()
              .map(id -> "allows: " + id + "\n")
              .collect(joining("", course.text(Places.MEMBERS + stage.id()), "")));
    }
    return Bundle.ofTexts(data);
  }

  /** Runs the tests that ask for the reference's answers, on the reference. */
  private static Bundle answersOf(Course course) {
    Map<String, byte[]> answers = new HashMap<>();
    Probe recorder =
        new Probe() {
          @Override
          public Optional<BiConsumer<String, byte[]>> recorder() {
            return Optional.of(answers::put);
          }
        };
    Code reference = Build.trusted(course, course.reference(), Javac.defaultRelease()).code();
    Sources tests = course.files().under(Places.TESTS).sources();
    for (Stage stage : course.withElectives()) {
      String test = stage.testFile().substring(Places.TESTS.length());
      if (tests.reachedFrom(List.of(test)).files().values().stream()
          .anyMatch(text -> Lexer.code(text).contains("agreesWithReference"))) {
        StageRun.firstFailure(stage, reference, Scope.ALL.watchedBy(recorder));
      }
    }
    return new Bundle(answers);
  }
}

package coach.prepare;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Course;
import coach.course.DataFile;
import coach.course.Places;
import coach.course.Sources;
import coach.course.Stage;
import coach.launch.KataJar;
import coach.result.Place;
import coach.result.Quote;
import coach.source.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Makes from a course's folder all that is not written by hand: each stage's signatures, the
 * starters, and the compiled tests.
 */
public final class Preparation {

  private final Problems problems = new Problems();

  private Preparation() {}

  /**
   * The course, but for the reference's answers, which take the judge to record.
   *
   * @throws BadInput with each thing that the author must mend
   */
  public static Course of(Path folder) throws IOException {
    Bundle files =
        Bundle.read(folder, KataJar.COURSE)
            .where(name -> !name.equals(Places.RECORDED))
            .with(Places.ABOUT, SettingsFile.of(folder));
    String tests =
        Places.TESTS
            + DataFile.parse(files.text(Places.ABOUT).orElseThrow())
                .value("package")
                .orElseThrow()
                .replace('.', '/');
    return new Preparation().prepared(folder, files.with(Bundle.read(folder, List.of(tests))));
  }

  private Course prepared(Path folder, Bundle files) throws IOException {
    Course written = new Course(files);
    lookOver(written);
    Bundle made;
    if (written.hasAnswers()) {
      compile(
          files.under(Places.REFERENCE).sources(),
          Javac.Library.JDK,
          (file, line, words) ->
              problems.add(
                  Places.REFERENCE + file, line, "The reference does not compile: " + words));
      problems.stopIfAny();
      made = new Reference(written, problems).read();
    } else if (Files.isRegularFile(folder.resolve(Places.RECORDED))) {
      made = recorded(folder);
    } else {
      throw new BadInput(
          "This course has no reference in "
              + Places.REFERENCE
              + ". Put it back. To give out a copy without the answers, use kata init --no-solutions.");
    }
    OldLayout.lookOver(folder, written, problems);
    problems.stopIfAny();
    Course course = new Course(files.with(made));
    course.withElectives().stream()
        .filter(stage -> !stage.isTesting() && !files.has(stage.testFile()))
        .forEach(
            stage ->
                problems.add(
                    stage.testFile(),
                    0,
                    "This file is missing. It is the test of "
                        + stage.mention()
                        + ", and its class extends coach.judge.StageTest."));
    return new Course(course.files().with(compiledTests(course)));
  }

  private static Bundle recorded(Path folder) {
    try {
      return Bundle.unpacked(Files.readAllBytes(folder.resolve(Places.RECORDED)));
    } catch (IOException damaged) {
      throw new BadInput(
          Places.RECORDED
              + " is damaged. Your work is safe: take that file from a fresh copy of the handout.");
    }
  }

  private void lookOver(Course course) {
    List<Stage> all = course.withElectives();
    if (all.isEmpty()) {
      problems.add(
          Places.LESSONS,
          0,
          "There is no lesson. One is named as in features/loops/01-sum-of-digits.feature.");
    }
    for (Stage stage : all) {
      all
          .subList(0, all.stream().map(Stage::lessonFile).toList().indexOf(stage.lessonFile()))
          .stream()
          .filter(other -> other.number() == stage.number() || other.id().equals(stage.id()))
          .forEach(
              other ->
                  problems.add(
                      stage.lessonFile(),
                      0,
                      "This has the same "
                          + (other.id().equals(stage.id()) ? "id" : "number")
                          + " as "
                          + other.lessonFile()
                          + ". Each stage needs its own."));
      if (!SourceVersion.isName(stage.testPackage())) {
        problems.add(
            stage.lessonFile(),
            0,
            "A track's name is also that of a package, so it cannot be "
                + stage.track()
                + ", which is a word of Java's own.");
      }
    }
  }

  private Bundle compiledTests(Course course) {
    Bundle starters =
        compile(
            course.starters(),
            Javac.Library.JDK,
            (file, line, words) ->
                problems.add(
                    Places.REFERENCE + file,
                    0,
                    "The starter that is made from this does not compile, at\n"
                        + Quote.of(new Place(file, line), course.starters().text(file).orElse(""))
                            .code()
                            .strip()
                        + "\n"
                        + words
                        + "\nA starter has only the members that are marked with a stage, or as Given."));
    problems.stopIfAny();
    Map<String, Stage> lessons = new HashMap<>();
    Sources tests = course.files().under(Places.TESTS).sources();
    for (Stage stage : course.withElectives()) {
      String file = JavaScenarios.className(stage).replace('.', '/') + ".java";
      String source =
          stage.isTesting() ? null : new JavaScenarios(stage, problems).source().orElse(null);
      if (source != null) {
        lessons.put(file, stage);
        tests = tests.with(file, source);
      }
    }
    Sources all = course.starters().with(tests);
    Bundle classes =
        compile(
            all,
            Javac.Library.ALL,
            (file, line, words) -> {
              Stage stage = lessons.get(file);
              problems.add(
                  stage == null ? Places.TESTS + file : stage.lessonFile(),
                  stage == null
                      ? line
                      : JavaScenarios.lineInLesson(all.text(file).orElseThrow(), line),
                  "This does not compile with the starters: " + words + OldLayout.adviceOn(words));
            });
    problems.stopIfAny();
    return starters
        .in(Places.STARTER_CLASSES)
        .with(classes.where(name -> !starters.has(name)).in(Places.TEST_CLASSES));
  }

  private interface Complaint {
    void at(String file, int line, String words);
  }

  /** At the oldest level of Java, since the course must run on any JDK that a learner has. */
  private static Bundle compile(Sources sources, Javac.Library library, Complaint complaint) {
    Map<String, byte[]> classes = new HashMap<>();
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-nowarn"));
    options.addAll(
        Runtime.version().feature() == Javac.OLDEST_JAVA
            ? List.of()
            : List.of("--release", String.valueOf(Javac.OLDEST_JAVA)));
    if (!sources.files().isEmpty()
        && !Javac.task(sources, library, options, errors, classes).call()) {
      errors.getDiagnostics().stream()
          .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
          .limit(5)
          .forEach(
              error ->
                  complaint.at(
                      error.getSource() == null ? "" : error.getSource().getName(),
                      (int) error.getLineNumber(),
                      error
                          .getMessage(Locale.ROOT)
                          .lines()
                          .limit(6)
                          .collect(joining("\n"))
                          .replaceAll("\\bjava\\.(lang|util)\\.", "")));
    }
    Map<String, byte[]> files = new HashMap<>();
    classes.forEach((name, bytes) -> files.put(name.replace('.', '/') + ".class", bytes));
    return new Bundle(files);
  }
}

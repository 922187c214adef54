package coach.verify;

import coach.course.Course;
import coach.course.Lesson;
import coach.course.Lexer;
import coach.course.Places;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.engine.Job;
import coach.judge.Judge;
import coach.judge.StageRun;
import coach.prepare.Problems;
import coach.result.Edit;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.sandbox.Scope;
import coach.screen.Message;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Ownership;
import coach.source.Swap;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What was found of one stage, for its author.
 *
 * @param problems what must be mended
 * @param advice what is worth a look
 * @param tried how many small mistakes were made in the reference
 * @param missed how many of those pass
 */
public record StageProof(
    Stage stage, List<String> problems, List<String> advice, int tried, int missed) {
  private static final int MOST_MISTAKES = 12;
  private static final int TASK_LINES = 8;

  /** Unless it is to be quick, it also tries small mistakes. */
  public static StageProof of(Stage stage, Engine engine, boolean quick) {
    Course course = stage.course();
    Problems problems = new Problems();
    Problems advice = new Problems();
    // With the starter's lines, so that every other line has the number that it has in its file.
    Sources reference =
        course.files().under(Places.REFERENCE).sources().with(course.testReference());
    mustPass(
        stage,
        engine.verdictsOn(reference).asItStands(stage),
        "The reference",
        Places.REFERENCE,
        problems);
    if (problems.all().isEmpty() && !stage.members().isEmpty()) {
      lookAtTheRest(stage, engine, problems, advice);
    }
    String task = Lesson.of(stage).task();
    if (task.isBlank()) {
      problems.add(
          stage.lessonFile(),
          2,
          "The lesson has no task. The paragraph below Feature: is what a learner's screen shows.");
    } else if (task.lines().count() > TASK_LINES
        || task.lines().anyMatch(line -> line.length() > Text.WIDTH)) {
      advice.add(
          stage.lessonFile(),
          2,
          "The first paragraph goes on the screen, which has room for "
              + TASK_LINES
              + " lines of "
              + Text.WIDTH
              + " characters.");
    }
    boolean isLast =
        !stage.isProgram()
            || course.withElectives().stream()
                .noneMatch(it -> it.file().equals(stage.file()) && it.number() > stage.number());
    MistakesJob.Found found =
        quick || stage.isTesting() || !isLast || !problems.all().isEmpty()
            ? new MistakesJob.Found(0, List.of())
            : engine.ask(
                new MistakesJob(
                    stage,
                    reference.neededFor(stage),
                    MOST_MISTAKES * (stage.isProgram() ? 4 : 1)));
    for (Edit mistake : found.passing()) {
      advice.add(
          Places.REFERENCE + mistake.place().file(),
          mistake.place().line(),
          "The tests still pass if this\n"
              + Text.prefix("  ", mistake.before().stripIndent().strip())
              + (mistake.after().isBlank()
                  ? "\nis left out."
                  : "\nbecomes\n" + Text.prefix("  ", mistake.after().stripIndent().strip())));
    }
    return new StageProof(
        stage, problems.all(), advice.all(), found.tried(), found.passing().size());
  }

  private static void mustPass(
      Stage stage, Verdict verdict, String what, String root, Problems problems) {
    if (verdict.passed()) {
      return;
    }
    Failure failure = verdict.failure();
    Place step =
        failure != null && failure.symptom() instanceof Symptom.FailedExample example
            ? example.step()
            : null;
    String file = verdict.place().file();
    String words = failure == null ? "It is no more than a starter." : Message.of(failure).text();
    if (step != null) {
      problems.add(step.file(), step.line(), what + " does not pass this scenario.\n" + words);
    } else {
      problems.add(
          Stage.isTestFile(file)
              ? file.replace(Stage.TEST_ROOT, "solutions/src/test/")
              : root + file,
          verdict.place().line(),
          what + " does not pass " + stage.testFile().replaceAll(".*/", "") + ".\n" + words);
    }
  }

  /** The starter must fail, a second way must pass, and neither may need what comes later. */
  private static void lookAtTheRest(
      Stage stage, Engine engine, Problems problems, Problems advice) {
    Course course = stage.course();
    List<Stage> earlier =
        course.withMembers().stream().filter(it -> it.number() < stage.number()).toList();
    Sources before = Swap.of(course.starters(), course.reference(), earlier);
    if (!engine.ask(new StarterJob(stage, before.neededFor(stage)))) {
      problems.add(
          stage.testFile(),
          0,
          "The starter passes these tests, and the lesson's scenarios. Does any of them call "
              + stage.members().get(0).name()
              + "?");
    }
    Verdict alone =
        engine
            .verdictsOn(
                Swap.of(
                    course.starters(),
                    course.reference(),
                    Stream.concat(earlier.stream(), Stream.of(stage)).toList()))
            .asItStands(stage);
    if (!alone.passed()) {
      problems.add(
          stage.testFile(),
          0,
          "A learner who has come this far cannot pass, since the stage needs a later one.\n"
              + Message.of(alone).text());
    }
    if (course
        .second()
        .text(stage.file())
        .flatMap(text -> Outline.of(course, stage.file(), text))
        .filter(it -> !it.ownedBy(stage).isEmpty())
        .isPresent()) {
      Sources second = course.reference().with(course.second());
      List<Stage> lacking =
          course.stagesIn(stage.file()).stream()
              .filter(it -> Swap.excerpt(second, it).isEmpty())
              .toList();
      mustPass(
          stage,
          engine.verdictsOn(Swap.of(second, course.reference(), lacking)).asItStands(stage),
          "The second way",
          Places.SECOND,
          problems);
    }
    lookAtTheFields(stage, earlier, advice);
  }

  private static void lookAtTheFields(Stage stage, List<Stage> earlier, Problems advice) {
    Course course = stage.course();
    Outline outline =
        Outline.of(course, stage.file(), course.text(Places.REFERENCE + stage.file()))
            .orElseThrow();
    Ownership ownership = new Ownership(outline);
    Set<Member> theirs =
        ownership.of(
            earlier.stream()
                .filter(it -> it.file().equals(stage.file()) && !stage.partners().contains(it))
                .toList());
    ownership.of(List.of(stage)).stream()
        .filter(it -> it.kind() == Member.Kind.FIELD && !it.isStatic() && theirs.contains(it))
        .min(Comparator.comparingInt(Member::start))
        .ifPresent(
            field ->
                advice.add(
                    Places.REFERENCE + stage.file(),
                    Lexer.line(outline.text(), outline.ownedBy(stage).get(0).start()),
                    "This uses "
                        + field.name()
                        + ", a field of an earlier stage. A learner's fields may be others, so kata skip may not be able to fill this stage in. Call that stage's methods instead, or tie the two with a with: line."));
  }

  /** Whether the tests themselves refuse a starter, which the judge would not even run. */
  private record StarterJob(Stage stage, Sources sources) implements Job<Boolean> {
    @Override
    public Boolean run(Judge judge, Scope scope) {
      return StageRun.firstFailure(stage, judge.build(sources).code(), scope.upToFirstFailure())
          .isPresent();
    }
  }
}

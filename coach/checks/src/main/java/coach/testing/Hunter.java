package coach.testing;

import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.result.Words;
import coach.sandbox.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The judge turned round: a learner's tests, on versions of ours. They must pass on the right ones,
 * and fail on each that has a planted bug.
 */
public final class Hunter {
  /** How many of the right versions are tried, where the rules leave many answers open. */
  private static final int MOST_TASTES = 9;

  /** So many tests meet every taste often enough in a few versions. */
  private static final int THOROUGH = 500;

  private final Stage stage;
  private final Suite suite;
  private final Versions versions;

  Hunter(Stage stage, Suite suite) {
    this.stage = stage;
    this.suite = suite;
    this.versions = Versions.of(stage);
  }

  public static Verdict verdict(Stage stage, Sources sources, int release, Scope scope) {
    String text = sources.text(stage.file()).orElse("");
    if (text.isBlank()) {
      return Verdict.of(stage, Status.TODO)
          .with(
              Failure.note(
                  "Its file is missing or empty. To get the starter: kata reset " + stage.id()));
    }
    Verdict verdict = Verdict.of(stage, Status.TODO);
    if (TestFiles.isBegun(stage, text)) {
      Failure found = findings(stage, sources, release, scope);
      verdict =
          found.symptom() instanceof Symptom.Hunt hunt && hunt.caught() == hunt.bugs().size()
              ? Verdict.of(stage, Status.PASSED)
              : Verdict.of(stage, Status.FAILED).with(found);
    }
    return verdict
        .startingAt(TestFiles.start(stage, text))
        .skipped(TestFiles.isSkipped(stage, text));
  }

  /** What keeps the tests from hunting; or else a {@link Symptom.Hunt}, even if all are caught. */
  public static Failure findings(Stage stage, Sources sources, int release, Scope scope) {
    try {
      Suite suite =
          TestFiles.isGherkin(stage)
              ? new GherkinSuite(stage, sources.text(stage.file()).orElse(""), scope)
              : new JUnitSuite(
                  stage, sources.neededFor(stage).where(Stage::isTestFile), release, scope);
      return new Hunter(stage, suite).hunt();
    } catch (Unfit unfit) {
      return unfit.failure();
    }
  }

  Failure hunt() {
    Suite.Run first = mustPass(0);
    Optional<Words> aside = suite.passedOver();
    if (first.tests() == 0) {
      return Failure.note("No " + suite.noun() + " ran, so nothing can be caught.")
          .because(aside.orElse(Words.of("The lesson shows how to write one.")));
    }
    int tastes =
        Math.min(first.version().mostOptions(), first.tests() > THOROUGH ? 3 : MOST_TASTES);
    IntStream.range(1, tastes).forEach(this::mustPass);
    mustPass(Version.FICKLE);

    List<Symptom.Hunt.Bug> bugs = new ArrayList<>();
    String nudge = null;
    for (Versions.Bug bug : versions.bugs()) {
      Suite.Miss miss = suite.run(versions.with(bug), null).miss();
      bugs.add(new Symptom.Hunt.Bug(bug.what(), miss == null ? null : miss.name()));
      nudge = nudge == null && miss == null ? bug.nudge() : nudge;
    }
    Failure hunt = Failure.of(new Symptom.Hunt(bugs, suite.noun()));
    if (nudge == null) {
      return hunt;
    } else if (!first.version().wasAsked(stage.subject().id())) {
      nudge = "The bugs are all in " + stage.says("calls") + ", which nothing of yours calls yet.";
    }
    return hunt.because(aside.isEmpty() ? nudge : Words.of(aside.get(), "\n", nudge));
  }

  private Suite.Run mustPass(int taste) {
    Suite.Run run = suite.run(versions.right(taste), null);
    Suite.Miss miss = run.miss();
    if (miss != null) {
      Failure failure = miss.failure();
      throw new Unfit(failure.cause() != null ? failure : failure.because(why(miss, run, taste)));
    }
    return run;
  }

  /** Finds out by running the test alone, on one right version after another. */
  private Words why(Suite.Miss miss, Suite.Run run, int taste) {
    IntPredicate passes =
        each -> {
          Suite.Run alone = suite.run(versions.right(each), miss.id());
          return alone.tests() > 0 && alone.miss() == null;
        };
    Optional<String> doubt = run.version().doubts();
    List<String> freedoms = run.version().freedoms();

    if (doubt.isPresent()) {
      return Words.of(doubt.get());
    } else if (passes.test(taste)) {
      return Words.of(
          "It passes alone, but not after your other tests, so they share something, such as a"
              + " static field. Let each test begin with objects of its own.");
    } else if (IntStream.range(0, Math.min(run.version().mostOptions(), MOST_TASTES))
        .anyMatch(passes)) {
      return Words.of(
          "It passes on some right versions, but not on all: it demands one of several right"
              + " answers. Let it accept each of them."
              + leftOpen(freedoms.isEmpty() ? run.version().styles() : freedoms));
    } else if (miss.slip() != null) {
      return Words.of(miss.slip());
    }
    return Words.of(
        suite.passedOver().map(aside -> Words.of(aside, "\n")).orElse(Words.of()),
        "It fails on every right version, so the "
            + suite.noun()
            + " is wrong: it expects something that the rules do not say."
            + leftOpen(freedoms));
  }

  private static String leftOpen(List<String> things) {
    return things.isEmpty() ? "" : " The rules leave open " + things.get(things.size() - 1) + ".";
  }
}

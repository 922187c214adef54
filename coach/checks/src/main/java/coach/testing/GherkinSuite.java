package coach.testing;

import static java.util.stream.Collectors.toSet;

import coach.build.TestBuild;
import coach.course.Course;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.result.Symptom;
import coach.result.Words;
import coach.runners.Cucumber;
import coach.sandbox.Code;
import coach.sandbox.Refused;
import coach.sandbox.Sandbox;
import coach.sandbox.Scope;
import coach.sandbox.Stop;
import io.cucumber.core.exception.CucumberException;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.TestStepFinished;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A learner's feature file, whose scenarios use the steps of the lessons. */
final class GherkinSuite implements Suite {

  private static final Pattern PARSE_ERROR = Pattern.compile("\\((\\d+):\\d+\\): (.*)");

  private final Stage stage;
  private final String text;
  private final Scope scope;
  private final Code tested;
  private final Steps steps;
  private final List<Pickle> scenarios;

  GherkinSuite(Stage stage, String text, Scope scope) {
    this.stage = stage;
    this.text = text.replaceAll("\\r\\n?", "\n");
    this.scope = scope;
    steps = new Steps(stage);
    Course course = stage.course();
    tested =
        course.keep(
            "tested code",
            Code.class,
            () -> new Code(course, TestBuild.ours(Versions.tested(course))));
    try {
      scenarios = Cucumber.parse(stage.file(), this.text);
    } catch (FeatureParserException e) {
      throw new Unfit(unreadable(String.valueOf(e.getMessage())));
    }
    if (scenarios.size() > MOST_TESTS) {
      throw Unfit.tooMany(noun());
    }
  }

  @Override
  public String noun() {
    return "scenario";
  }

  @Override
  public Run run(Version version, @Nullable String only) {
    List<Integer> chosen =
        IntStream.range(0, scenarios.size())
            .filter(index -> only == null || only.equals(String.valueOf(index)))
            .filter(index -> !scenarios.get(index).getSteps().isEmpty())
            .boxed()
            .toList();
    Sandbox sandbox = new Sandbox(tested, stage, scope);
    List<Miss> misses = new ArrayList<>();
    Throwable thrown =
        sandbox
            .run(
                () -> {
                  for (int i = 0; i < chosen.size() && misses.isEmpty(); i++) {
                    version.beginTest();
                    run(chosen.get(i), sandbox).ifPresent(misses::add);
                  }
                  return false;
                })
            .thrown();
    if (thrown instanceof Stop) {
      throw new Unfit(Failure.note("These scenarios are too large to check."));
    } else if (thrown != null) {
      throw new IllegalStateException(
          "The scenarios of " + stage.mention() + " did not run", thrown);
    }
    return new Run(version, chosen.size(), misses.isEmpty() ? null : misses.get(0));
  }

  private Optional<Miss> run(int index, Sandbox sandbox) {
    Stage subject = stage.subject();
    Pickle scenario = scenarios.get(index);
    sandbox.begin(0, false);
    // No code of the learner's runs here, so one for each track can serve every run.
    TestStepFinished failed =
        stage
            .course()
            .keep(
                "steps of " + subject.track(),
                Cucumber.class,
                () -> new Cucumber(tested.loader(), subject))
            .run(scenario);
    if (failed == null || !(failed.getTestStep() instanceof PickleStepTestStep at)) {
      return Optional.empty();
    }
    int line = scenario.getLocation().getLine();
    boolean isRow = line != scenario.getScenarioLocation().getLine();
    String name =
        "\""
            + Text.cut(scenario.getName(), 40)
            + "\""
            + (isRow ? " (the row at line " + line + ")" : "");
    Throwable error = sandbox.stopped() == null ? failed.getResult().getError() : sandbox.stopped();
    Failure failure = failure(name, at.getStep().getText(), error);
    return Optional.of(
        new Miss(String.valueOf(index), name, quoting(failure, at.getStep().getLine()), null));
  }

  private Failure failure(String name, String step, @Nullable Throwable error) {
    if (error == null) {
      return Failure.note("Cucumber does not know this step.").because(steps.insteadOf(step));
    } else if (error instanceof Stop stop && stop.reason() == Stop.Reason.MORE_INPUT) {
      return Failure.note("The scenario " + name + " runs out of entries.")
          .because(
              "Right code asks again after every bad entry, and would be left waiting. End the"
                  + " entries with one that is valid.");
    } else if (error instanceof CucumberException) {
      return Failure.note("Cucumber knows this step, but not what comes with it.")
          .because(
              "A table belongs right below the steps that take one, and below no others."
                  + " Each number must be small enough for an int.");
    }
    Comparison seen =
        error instanceof AssertionError
            ? Complaint.ofStep(error)
            : Comparison.told("It threw " + Refused.typeOf(error).getSimpleName() + ".");
    return Failure.of(
        new Symptom.Note(Words.of("The scenario " + name + " fails on right code."), seen));
  }

  /** Gherkin takes a line that it does not understand, above the first step, for a description. */
  @Override
  public Optional<Words> passedOver() {
    Set<Integer> run =
        scenarios.stream()
            .flatMap(each -> each.getSteps().stream())
            .map(Step::getLine)
            .collect(toSet());
    List<String> lines = text.lines().toList();
    return IntStream.rangeClosed(1, lines.size())
        .filter(line -> !run.contains(line) && steps.isMeantAsOne(lines.get(line - 1)))
        .mapToObj(
            line ->
                Words.of(
                    "Cucumber did not run ",
                    Words.line(new Place(stage.file(), line)),
                    ". A step begins with Given, When, Then, And or But, and stands below a line"
                        + " that begins with Scenario:"))
        .findFirst();
  }

  private Failure unreadable(String message) {
    Matcher error = PARSE_ERROR.matcher(message);
    Failure failure = Failure.note("Cucumber cannot read this file yet.");
    if (!error.find()) {
      return failure;
    }
    int line = Math.min(Integer.parseInt(error.group(1)), (int) text.lines().count());
    String says = error.group(2);
    String why;
    if (says.startsWith("inconsistent cell count")) {
      why = "Every row of a table needs the same number of cells, with a | at both of its ends.";
    } else if (says.startsWith("unexpected end")) {
      why =
          "The file ends in the middle of something. Is a \"\"\" never closed, or a tag left over?";
    } else if (says.contains("#FeatureLine")) {
      why = "The file must begin with a line such as this one:\nFeature: My scenarios";
    } else {
      why =
          "Here a line may begin with Given, When, Then, And, But, \"Scenario:\", \"Scenario"
              + " Outline:\" or \"Examples:\", with a | for a table, or with a # for a comment."
              + " Mind the capitals and the colons.";
    }
    return quoting(failure.because(why), line);
  }

  private Failure quoting(Failure failure, int line) {
    return failure.pinpointing(Quote.of(new Place(stage.file(), line), text));
  }
}

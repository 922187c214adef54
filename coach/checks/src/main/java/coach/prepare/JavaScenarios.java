package coach.prepare;

import static java.util.stream.Collectors.joining;

import coach.check.Values;
import coach.course.Lesson;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.runners.Cucumber;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Turns the scenarios that are written in the ready-made steps into a class of Java, which has a
 * method for each. A statement stands on the line that its step has in the lesson.
 */
public record JavaScenarios(Stage stage, Problems problems) {
  private static final String CODE = "`([^`]+)`";
  private static final String TEXTS = "((?:\"(?:[^\"\\\\]|\\\\.)*\"(?:,? (?:and |then )?|,)?)+)";

  /** The first that fits is used. DOC stands for the text below the step. */
  private static final List<Map.Entry<Pattern, String>> STEPS =
      List.of(
          step(CODE + " (?:gives|is) " + CODE, "script.gives(%s, %s);"),
          step(
              CODE + " throws (?:an? )?`?([\\w.]+)`?",
              "try { %1$s; script.returned(); } catch (%2$s refusal) { } script.threw(\"%2$s\");"),
          step("I run the program", "script.run();"),
          step("I run the program,? and type " + TEXTS, "script.run(%s);"),
          step("I type " + TEXTS, "in = script.typing(%s);"),
          step("it prints nothing", "script.prints(\"\");"),
          step("it prints " + TEXTS, "script.prints(%s);"),
          step("it prints", "script.prints(DOC);"),
          step("the output includes " + TEXTS, "script.includes(%s);"),
          step("the output includes", "script.includes(DOC);"),
          step("(?:I (?:call|run|make) )?`([^`]+?);?`(?: (?:runs|is called))?", "%s;"));

  private static Map.Entry<Pattern, String> step(String words, String java) {
    return Map.entry(Pattern.compile(words), java);
  }

  public static String className(Stage stage) {
    return stage.testPackage() + "." + Stage.capitalised(stage.id()) + "Lesson";
  }

  /** Empty if the lesson has only steps of the course's own. */
  Optional<String> source() {
    List<String> methods = new ArrayList<>();
    List<Pickle> scenarios = parsed();
    for (int index = 0; index < scenarios.size(); index++) {
      List<Step> steps = scenarios.get(index).getSteps();
      List<Step> unknown = steps.stream().filter(it -> java(it).isEmpty()).toList();
      if (unknown.isEmpty() && !steps.isEmpty()) {
        methods.add(
            steps.stream()
                .map(
                    it -> "script.step(); " + java(it).orElseThrow() + " // " + it.getLine() + "\n")
                .collect(
                    joining(
                        "",
                        "public static void scenario"
                            + index
                            + "(coach.judge.Script script) throws Throwable { Scanner in = null;\n",
                        "}\n")));
      } else if (!unknown.isEmpty() && steps.stream().anyMatch(it -> it.getText().contains("`"))) {
        problems.add(
            stage.lessonFile(),
            unknown.get(0).getLine(),
            "This is not one of the ready-made steps, and a scenario cannot mix those with others. They are:\n"
                + Resources.text("coach/prepare/steps.txt"));
      }
    }
    String imports =
        stage.course().starters().files().keySet().stream()
            .map(file -> Sources.folderOf(file).replace('/', '.'))
            .distinct()
            .map(name -> "import " + name + "*; ")
            .collect(joining());
    return Optional.of(
            "package "
                + stage.testPackage()
                + "; import java.util.*; "
                + imports
                + (stage.isProgram() ? "" : "import static " + stage.className() + ".*; ")
                + "public class "
                + Stage.capitalised(stage.id())
                + "Lesson {\n"
                + String.join("", methods)
                + "}\n")
        .filter(unused -> !methods.isEmpty());
  }

  /** The line of the lesson that a line of that class was made from. */
  static int lineInLesson(String source, long line) {
    return source
        .lines()
        .skip(line - 1)
        .filter(it -> it.matches(".* // \\d+"))
        .map(it -> Integer.parseInt(it.replaceAll(".* ", "")))
        .findFirst()
        .orElse(1);
  }

  private List<Pickle> parsed() {
    try {
      return Cucumber.parse(stage.lessonFile(), Lesson.source(stage));
    } catch (FeatureParserException e) {
      Matcher where =
          Pattern.compile("\\((\\d+):\\d+\\): (?:.*(got '.*)|(.*))")
              .matcher(String.valueOf(e.getMessage()));
      boolean isKnown = where.find();
      problems.add(
          stage.lessonFile(),
          isKnown ? Integer.parseInt(where.group(1)) : 1,
          "Cucumber cannot read this"
              + (isKnown && where.group(3) != null ? ": " + where.group(3) + "." : " line.")
              + " A lesson begins with Feature:, and below a scenario's first step there can be only steps. A line of prose cannot begin with @.");
      return List.of();
    }
  }

  private static Optional<String> java(Step step) {
    for (Map.Entry<Pattern, String> known : STEPS) {
      Matcher words = known.getKey().matcher(step.getText());
      boolean takesDoc = known.getValue().contains("DOC");
      if (words.matches()
          && (takesDoc
              ? step.getArgument() instanceof DocStringArgument
              : step.getArgument() == null)) {
        Object[] parts =
            IntStream.rangeClosed(1, words.groupCount())
                .mapToObj(words::group)
                .map(part -> known.getKey().pattern().contains(TEXTS) ? listed(part) : part)
                .toArray();
        return Optional.of(
            step.getArgument() instanceof DocStringArgument doc
                ? known.getValue().replace("DOC", Values.show(doc.getContent()))
                : known.getValue().formatted(parts));
      }
    }
    return Optional.empty();
  }

  private static String listed(String texts) {
    return Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*\"")
        .matcher(texts)
        .results()
        .map(MatchResult::group)
        .collect(joining(", "));
  }
}

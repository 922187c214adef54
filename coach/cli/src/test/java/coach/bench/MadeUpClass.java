package coach.bench;

import static coach.proof.Trials.COURSE;

import coach.course.Choice;
import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Variant;
import coach.source.Swap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Submissions in which no two methods compile to the same thing. Each mixes the two solutions stage
 * by stage, every other one has an odd but right answer, and a third have a mistake.
 */
final class MadeUpClass {
  static final List<String> TRACKS = List.of("basics", "objects");
  static final List<Stage> STAGES = new Choice(TRACKS, "", "").stages(COURSE);

  /**
   * The head of a method, but not that of a constructor, which may have to begin with this(...).
   */
  private static final Pattern METHOD =
      Pattern.compile(
          "(?m)^ {0,2}(public|private|static) (?!record |static record )[\\w<>\\[\\], ]+ \\w+\\([^()]*\\) \\{");

  private final List<Variant> mistakes =
      Variant.in("mistakes").stream()
          .filter(
              each ->
                  each.value("caught").map(COURSE::find).filter(each.stages()::contains).isPresent()
                      && STAGES.containsAll(each.stages()))
          .toList();
  private final List<Variant> answers =
      Variant.in("right-answers").stream()
          .filter(each -> each.value("java").isEmpty() && STAGES.containsAll(each.stages()))
          .toList();
  private final Random random = new Random(1);

  static boolean isWrong(int student) {
    return student % 3 == 2;
  }

  void write(Path folder, int count) throws IOException {
    for (int student = 0; student < count; student++) {
      Sources sources = work(student);
      for (String file : STAGES.stream().map(Stage::file).distinct().toList()) {
        Matcher methods = METHOD.matcher(sources.text(file).orElseThrow());
        Disk.write(
            folder.resolve("s" + student).resolve(file),
            methods.replaceAll("$0 int student = " + student + ";"));
      }
    }
  }

  /** The next mix of the two solutions, with no mistake and no odd answer. */
  Sources plainAndRight() {
    List<Stage> secondWay =
        STAGES.stream()
            .filter(
                stage ->
                    stage.partners().isEmpty()
                        && !stage.id().equals("board-grid")
                        && random.nextBoolean())
            .toList();
    return Swap.of(COURSE.reference(), COURSE.second(), secondWay);
  }

  private Sources work(int student) {
    Sources sources = plainAndRight();
    if (!isWrong(student) && student % 2 == 1) {
      return sources;
    }
    Variant variant =
        isWrong(student)
            ? mistakes.get(student / 3 % mistakes.size())
            : answers.get(random.nextInt(answers.size()));
    return Swap.of(sources, variant.sources(), variant.stages());
  }
}

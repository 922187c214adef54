package coach.workspace;

import static java.util.stream.Collectors.joining;

import coach.course.Bundle;
import coach.course.Course;
import coach.course.Lesson;
import coach.course.Lexer;
import coach.course.Places;
import coach.course.Sources;
import coach.course.Stage;
import coach.prepare.HiddenTests;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes of a course one that can be given to learners: it has no answers, and perhaps fewer stages.
 */
final class Handout {
  private Handout() {}

  /** The stages that are set, and those before them; but no elective of a track that is not set. */
  static List<Stage> stagesFor(Course course, List<Stage> set) {
    return course.withElectives().stream()
        .filter(
            stage ->
                set.stream()
                    .anyMatch(
                        it ->
                            it.number() >= stage.number()
                                && (stage.number() < Course.FIRST_ELECTIVE
                                    || it.track().equals(stage.track()))))
        .toList();
  }

  static Course of(Course course, List<Stage> kept) {
    List<Stage> later =
        course.withElectives().stream().filter(stage -> !kept.contains(stage)).toList();
    Bundle files =
        course
            .files()
            .where(
                name ->
                    !name.startsWith("solutions/")
                        && later.stream().noneMatch(stage -> isOf(stage, name, kept)));
    for (Stage stage : kept.stream().filter(it -> !it.data().values("hidden").isEmpty()).toList()) {
      files =
          files
              .where(
                  name -> !name.startsWith(Places.ANSWERS + stage.id() + "/") || !stage.hides(name))
              .with(stage.testFile(), HiddenTests.without(stage, course.text(stage.testFile())))
              .with(
                  Places.MEMBERS + stage.id(),
                  course.text(Places.MEMBERS + stage.id()).replaceAll("(?m)^hidden: .*\n", ""));
    }
    String withheld =
        later.stream()
            .map(stage -> stage.number() + " " + stage.id() + " " + stage.track() + "\n")
            .collect(joining());
    return new Course(
        (later.isEmpty() ? files : onlyWhatIsNeeded(files, kept))
            .with(Places.WITHHELD, withheld + course.text(Places.WITHHELD)));
  }

  /** Whether a file is there only for this stage, or for its track when none of that is kept. */
  private static boolean isOf(Stage stage, String name, List<Stage> kept) {
    String stem = name.replaceAll(".*/|\\.\\w+$", "");
    boolean isTrackKept = kept.stream().anyMatch(it -> it.track().equals(stage.track()));
    return name.endsWith(stage.lessonFile())
        || name.equals(stage.testFile())
        || name.startsWith(Places.ANSWERS + stage.id() + "/")
        || (stem.equals(stage.id())
            && name.matches(
                "(" + Places.HINTS + "|" + Places.MEMBERS + "|" + Places.TESTING + "bugs/).*"))
        || (stage.isTesting()
            && name.equals(
                Places.TESTING + "starters/" + stage.file().replace(Stage.TEST_ROOT, "")))
        || (!isTrackKept
            && (name.startsWith(Places.TESTS + stage.testPackage().replace('.', '/') + "/steps/")
                || (stem.equals(stage.track()) && name.startsWith("course/"))));
  }

  /** A file of starters stays whole, so that no later handout has to change a learner's file. */
  private static Bundle onlyWhatIsNeeded(Bundle files, List<Stage> kept) {
    Course course = kept.get(0).course();
    Sources tests = files.under(Places.TESTS).sources();
    Set<String> roots =
        new HashSet<>(
            tests
                .where(file -> file.matches(".*(/steps/.*|/AllStagesTest\\.java)"))
                .files()
                .keySet());
    for (Stage stage : kept) {
      roots.addAll(List.of(stage.file(), stage.testFile().substring(Places.TESTS.length())));
      Set<String> inLesson =
          Lexer.names(
              Pattern.compile("`[^`\n]+`")
                  .matcher(Lesson.source(stage))
                  .results()
                  .map(MatchResult::group)
                  .collect(joining()));
      roots.addAll(
          course
              .starters()
              .where(
                  file ->
                      inLesson.contains(file.replaceAll(".*/|\\.java", ""))
                          || (course.stagesIn(file).isEmpty()
                              && Sources.folderOf(file).equals(Sources.folderOf(stage.file()))))
              .files()
              .keySet());
    }
    Sources needed = course.starters().with(tests).reachedFrom(roots);
    return files.where(
        name ->
            Stream.of(Places.TESTS, Places.STARTERS)
                .noneMatch(
                    folder ->
                        name.startsWith(folder)
                            && needed.text(name.substring(folder.length())).isEmpty()));
  }
}

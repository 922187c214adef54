package coach.prepare;

import coach.course.Bundle;
import coach.course.Course;
import coach.course.Places;
import coach.course.Sources;
import coach.course.Stage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads from the reference which members each stage has, and makes the starters. */
record Reference(Course course, Problems problems) {
  /** The files of {@link Places#MEMBERS} and {@link Places#STARTERS}. */
  Bundle read() {
    Map<String, String> made = new HashMap<>();
    Map<Stage, String> homes = new HashMap<>();
    Map<String, String> starters = new HashMap<>();
    Set<String> programs = new HashSet<>();
    course
        .files()
        .under(Places.REFERENCE)
        .sources()
        .files()
        .forEach(
            (file, text) -> {
              MarkedFile marked = new MarkedFile(file, text);
              List<MarkedFile.Mark> marks = marked.marks();
              starters.put(file, marks.isEmpty() ? text : marked.starter());
              for (MarkedFile.Mark mark : marks) {
                Stage stage = stageOf(file, mark, homes).orElse(null);
                if (mark.signature().isEmpty()) {
                  programs.add(Sources.folderOf(file));
                }
                if (stage != null) {
                  made.putIfAbsent(
                      Places.MEMBERS + stage.id(),
                      "class: " + file.replace(".java", "").replace('/', '.') + "\n");
                  made.merge(
                      Places.MEMBERS + stage.id(),
                      mark.signature().isEmpty()
                          ? "program: whole\n"
                          : "member: " + mark.signature() + "\n",
                      String::concat);
                }
              }
            });
    starters.keySet().removeIf(file -> programs.stream().anyMatch(file::startsWith));
    for (Stage stage : course.withElectives()) {
      if (!stage.isTesting() && !homes.containsKey(stage)) {
        problems.add(
            stage.lessonFile(),
            1,
            "Nothing in "
                + Places.REFERENCE
                + " is marked as "
                + stage.mention()
                + ". Begin the comment above each of its members with \"Stage "
                + stage.number()
                + ".\", as in:\n/** Stage "
                + stage.number()
                + ". Says what it does. */");
      }
      course.files().text(stage.testFile()).stream()
          .flatMap(source -> HiddenTests.in(stage, source).stream())
          .forEach(
              method ->
                  made.merge(
                      Places.MEMBERS + stage.id(), "hidden: " + method + "\n", String::concat));
    }
    return Bundle.ofTexts(made).with(Bundle.ofTexts(starters).in(Places.STARTERS));
  }

  private Optional<Stage> stageOf(String file, MarkedFile.Mark mark, Map<Stage, String> homes) {
    Optional<Stage> stage =
        course.withElectives().stream()
            .filter(it -> it.id().equals(mark.stage()) || mark.stage().matches("0*" + it.number()))
            .findFirst();
    String home = stage.map(it -> homes.computeIfAbsent(it, key -> file)).orElse(file);
    if (stage.isEmpty()) {
      problems.add(
          Places.REFERENCE + file,
          mark.line(),
          "This is marked as stage "
              + mark.stage()
              + ", but features/ has no lesson with that "
              + (mark.stage().matches("\\d+") ? "number" : "id")
              + ". A lesson is named as in features/loops/07-sum-of-digits.feature.");
    } else if (!home.equals(file)) {
      problems.add(
          Places.REFERENCE + file,
          mark.line(),
          "Stage "
              + mark.stage()
              + " already has members in "
              + home
              + ", and a stage's members must be in one class.");
    } else if (mark.signature().startsWith("private ")) {
      problems.add(
          Places.REFERENCE + file,
          mark.line(),
          "No test can call a private member. Make it public, or take its mark away to make it a helper.");
    } else if (!file.startsWith(course.packageName().replace('.', '/') + "/")) {
      problems.add(
          Places.REFERENCE + file,
          1,
          "This is not in "
              + course.packageName()
              + ", the package that course.yml names, nor in one below it.");
    }
    return stage;
  }
}

package coach.intake;

import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives placed files the package lines and imports of their places. No line changes its number. */
record Repackaging(Map<String, JavaFile> placed) {
  /** The course's files that a file in this place is written against. */
  static Set<String> inSightOf(Course course, String file) {
    return stageAt(course, file)
        .map(
            stage ->
                stage.isProgram()
                    ? Set.of(stage.file())
                    : course
                        .keep(
                            "in sight of " + stage.id(),
                            Sources.class,
                            () -> course.starters().neededFor(stage))
                        .files()
                        .keySet())
        .orElse(course.starters().files().keySet());
  }

  static boolean isInCourseFolder(Course course, String file) {
    return stageAt(course, file).isPresent();
  }

  private static Optional<Stage> stageAt(Course course, String file) {
    return course.withElectives().stream()
        .filter(
            stage ->
                !stage.isTesting() && Sources.folderOf(stage.file()).equals(Sources.folderOf(file)))
        .findFirst();
  }

  Sources sources() {
    Map<String, String> texts = new HashMap<>();
    placed.forEach((file, java) -> texts.put(file, withoutOldPackages(withPackage(file, java))));
    return new Sources(texts);
  }

  static String withPackage(String file, JavaFile java) {
    String text = java.text();
    if (java.declaredFile().equals(file) || text.isBlank()) {
      return text;
    }
    String head =
        inSightOf(java.course(), file).stream()
            .map(Repackaging::packageOf)
            .distinct()
            .filter(other -> !other.equals(packageOf(file)))
            .map(other -> "import " + other + ".*; ")
            .collect(joining("", "package " + packageOf(file) + "; ", ""));
    Matcher line = JavaFile.PACKAGE.matcher(Lexer.code(text));
    return line.lookingAt()
        ? text.substring(0, line.start(1))
            + head
            + line.group(1).replaceAll("[^\\n]", "")
            + text.substring(line.end(1))
        : head + text;
  }

  /** Imports of a package that its classes have left would no longer compile. */
  private String withoutOldPackages(String text) {
    String changed = text;
    for (Map.Entry<String, JavaFile> moved : placed.entrySet()) {
      String old = moved.getValue().declared();
      String now = packageOf(moved.getKey());
      if (old.isEmpty() || old.equals(now)) {
        continue;
      }
      changed = changed.replace("import " + old + ".*;", "import " + now + ".*;");
      for (String file : inSightOf(moved.getValue().course(), moved.getKey())) {
        changed = renamed(changed, old, file);
      }
      changed = renamed(changed, old, moved.getKey());
    }
    return changed;
  }

  private static String renamed(String text, String oldPackage, String file) {
    String className = file.replace(".java", "").replace('/', '.');
    String old = oldPackage + className.substring(className.lastIndexOf('.'));
    return text.replaceAll(
        "(?<![\\w.])" + Pattern.quote(old) + "\\b", Matcher.quoteReplacement(className));
  }

  private static String packageOf(String file) {
    return file.substring(0, file.lastIndexOf('/')).replace('/', '.');
  }
}

package coach.intake;

import coach.course.Course;
import coach.course.Lesson;
import coach.course.Sources;
import coach.course.Stage;
import coach.testing.TestFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Finds a student's files for the stages in which they write tests. They are read apart from the
 * rest, so that nothing about them can cost another stage.
 */
final class HandedInTests {
  private static final String JAVA_ROOT = Stage.TEST_ROOT + "java/";

  private static final Pattern NOT_THEIRS_IN_A_PROJECT =
      Pattern.compile("(solutions|features|coach|course|notebooks)/");

  private final List<JavaFile> java = new ArrayList<>();
  private final List<JavaFile> features = new ArrayList<>();
  private final Map<String, JavaFile> placed = new TreeMap<>();
  private final Map<String, Work.Doubt> doubts = new HashMap<>();
  private final List<String> notes = new ArrayList<>();

  private final Course course;

  private HandedInTests(Course course) {
    this.course = course;
  }

  /** Takes only such stages. */
  static Work in(HandedIn handedIn, List<Stage> stages) {
    HandedInTests found = new HandedInTests(stages.get(0).course());
    // Their other code is not here either: tests run on our versions of it.
    Pattern notTheirs =
        Pattern.compile(
            "(^|/)(src/main|src/test/java/"
                + found.course.packageName().replace('.', '/')
                + "|solutions/src|course/testing|coach/(second|checks|cli|sample-class|starters|testing))/");
    handedIn.texts().stream()
        .filter(file -> !file.isUnder(notTheirs, NOT_THEIRS_IN_A_PROJECT))
        .forEach(found::read);
    handedIn.troubles().stream().limit(3).forEach(found.notes::add);
    Optional<Work.Doubt> unread =
        handedIn.troubles().stream()
            .findFirst()
            .or(() -> NoWorkFound.unopened(handedIn))
            .map(why -> new Work.Doubt(why, List.of()));
    List<String> missing = new ArrayList<>();
    for (Stage stage : stages) {
      List<JavaFile> claims = found.claimsTo(stage);
      List<JavaFile> begun =
          claims.stream().filter(each -> TestFiles.isBegun(stage, each.text())).toList();
      if (claims.isEmpty()) {
        missing.add(nameOf(stage));
        unread.ifPresent(doubt -> found.doubts.put(stage.file(), doubt));
      } else {
        found.place(stage.file(), begun.isEmpty() ? claims.subList(0, 1) : begun);
      }
    }
    if (!missing.isEmpty()) {
      found.notes.add("Not handed in: " + String.join(", ", missing) + ".");
    }
    return found.work();
  }

  private static String nameOf(Stage stage) {
    return stage.file().substring(stage.file().lastIndexOf('/') + 1);
  }

  private void read(HandedIn.Item file) {
    if (file.is(FileKind.JAVA) || file.is(FileKind.SCENARIOS)) {
      (file.is(FileKind.JAVA) ? java : features)
          .add(JavaFile.of(course, file.path(), file.order(), file.text()));
    }
  }

  /**
   * Names get mangled, so a class is known by what it declares, and scenarios also by their title.
   */
  private List<JavaFile> claimsTo(Stage stage) {
    String name = nameOf(stage);
    String stem = name.substring(0, name.indexOf('.'));
    if (name.endsWith(".java")) {
      return java.stream()
          .filter(each -> each.name().equals(stem) || JavaFile.stemOf(each.origin()).equals(stem))
          .filter(each -> !each.words().contains("StageTest"))
          .toList();
    }
    Pattern inName =
        Pattern.compile("(?is)(.*[^a-z])?" + stem.replace("-", "[-_ ]?") + "[^a-z/][^/]*");
    Pattern title = Pattern.compile("(?m)^\\h*Feature: *" + stage.says("calls") + "\\h*$");
    return features.stream()
        .filter(
            each -> inName.matcher(each.origin()).matches() || title.matcher(each.text()).find())
        .filter(each -> !isALesson(each.text()))
        .map(
            each ->
                new JavaFile(
                    course,
                    each.origin(),
                    each.order(),
                    each.text(),
                    "",
                    name,
                    List.of(),
                    Set.of()))
        .toList();
  }

  private boolean isALesson(String text) {
    return course.withElectives().stream().anyMatch(stage -> Lesson.source(stage).equals(text));
  }

  private void place(String file, List<JavaFile> claims) {
    if (placed.containsKey(file) || doubts.containsKey(file)) {
      return;
    }
    RivalFiles copies = RivalFiles.of(claims, file);
    copies.note().ifPresent(notes::add);
    JavaFile chosen = copies.chosen().orElse(null);
    if (chosen == null) {
      doubts.put(file, copies.doubt().orElseThrow());
      return;
    }
    placed.put(file, chosen);
    Map<String, List<JavaFile>> helpers = new TreeMap<>();
    for (JavaFile each : java) {
      if (chosen.words().contains(each.name()) && !each.name().equals(chosen.name())) {
        homeOf(each, file, chosen)
            .ifPresent(home -> helpers.computeIfAbsent(home, key -> new ArrayList<>()).add(each));
      }
    }
    helpers.forEach(this::place);
  }

  /** A helper keeps its place among the student's tests, or else follows the file that uses it. */
  private Optional<String> homeOf(JavaFile helper, String file, JavaFile user) {
    if (helper.declared().matches("(?=.{1,100}$)mine(\\.\\w+)*")) {
      return Optional.of(JAVA_ROOT + helper.declaredFile());
    }
    return helper.declared().equals(user.declared())
            && JavaFile.courseFile(course, helper.name()).isEmpty()
        ? Optional.of(Sources.folderOf(file) + helper.name() + ".java")
        : Optional.empty();
  }

  private Work work() {
    Map<String, String> texts = new HashMap<>();
    Map<String, String> origins = new HashMap<>();
    placed.forEach(
        (file, found) -> {
          origins.put(file, found.origin());
          texts.put(
              file,
              file.startsWith(JAVA_ROOT)
                  ? Repackaging.withPackage(file.substring(JAVA_ROOT.length()), found)
                  : found.text());
        });
    return new Work(new Sources(texts), origins, notes, doubts, false);
  }
}

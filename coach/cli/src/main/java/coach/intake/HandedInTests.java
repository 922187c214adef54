package coach.intake;

import coach.course.Course;
import coach.course.Lesson;
import coach.course.Stage;
import coach.intake.Unpacking.Spot;
import coach.source.Sources;
import coach.testing.TestFiles;
import java.io.IOException;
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
 * game, so that nothing about them can cost a stage of that.
 */
final class HandedInTests implements Unpacking.Reader {
  private static final String JAVA_ROOT = Stage.TEST_ROOT + "java/";

  /** The game is not here either: tests run on our versions of it. */
  private static final Pattern NOT_THEIRS =
      Pattern.compile(
          "(?s)(.*/)?(src/main|src/test/java/tictactoe|solutions/src|coach/(second|checks|cli|sample-class|starters|testing))");

  private static final Pattern NOT_THEIRS_IN_A_PROJECT =
      Pattern.compile("solutions|features|docs|coach|notebooks");

  private final List<JavaFile> java = new ArrayList<>();
  private final List<JavaFile> features = new ArrayList<>();
  private final Map<String, JavaFile> placed = new TreeMap<>();
  private final Map<String, String> setAside = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private long bytes;

  private HandedInTests() {}

  /**
   * Takes only such stages.
   *
   * @throws BadInput as soon as a limit is passed
   */
  static Work in(List<Upload> uploads, List<Stage> stages) {
    HandedInTests found = new HandedInTests();
    Unpacking.walk(uploads, HandedInTests::isNotTheirs, found).stream()
        .limit(3)
        .forEach(found.notes::add);
    List<String> missing = new ArrayList<>();
    for (Stage stage : stages) {
      List<JavaFile> claims = found.claimsTo(stage);
      List<JavaFile> begun =
          claims.stream().filter(each -> TestFiles.isBegun(stage, each.text())).toList();
      if (claims.isEmpty()) {
        missing.add(nameOf(stage));
      } else {
        found.place(stage.file(), begun.isEmpty() ? claims.subList(0, 1) : begun);
      }
    }
    if (!missing.isEmpty()) {
      found.notes.add("Not handed in: " + String.join(", ", missing) + ".");
    }
    return found.work();
  }

  private static boolean isNotTheirs(Spot spot) {
    return NOT_THEIRS.matcher(spot.path()).matches()
        || NOT_THEIRS_IN_A_PROJECT.matcher(spot.inProject()).matches();
  }

  private static String nameOf(Stage stage) {
    return stage.file().substring(stage.file().lastIndexOf('/') + 1);
  }

  @Override
  public void read(Entry file, Spot spot) throws IOException {
    if (file.isJava() || file.name().matches("(?is).*\\.feature(\\.txt)?")) {
      if (file.size() > Limit.TEST_FILE.most()) {
        throw new Unreadable("it is too large");
      }
      byte[] content = Limit.TEST_FILE.read(file);
      bytes += content.length;
      Limit.JAVA_IN_ALL.check(bytes);
      JavaFile read = JavaFile.of(spot.path(), spot.order(), Encoding.of(content).text());
      (file.isJava() ? java : features).add(read);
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
                    each.origin(), each.order(), each.text(), "", name, List.of(), Set.of()))
        .toList();
  }

  private static boolean isALesson(String text) {
    return Course.withElectives().stream().anyMatch(stage -> Lesson.source(stage).equals(text));
  }

  private void place(String file, List<JavaFile> claims) {
    if (placed.containsKey(file) || setAside.containsKey(file)) {
      return;
    }
    Copies copies = Copies.of(claims, file);
    copies.note().ifPresent(notes::add);
    JavaFile chosen = copies.chosen().orElse(null);
    if (chosen == null) {
      setAside.put(file, copies.note().orElseThrow());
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
  private static Optional<String> homeOf(JavaFile helper, String file, JavaFile user) {
    if (helper.declared().matches("(?=.{1,100}$)mine(\\.\\w+)*")) {
      return Optional.of(JAVA_ROOT + helper.declaredFile());
    }
    return helper.declared().equals(user.declared()) && JavaFile.courseFile(helper.name()).isEmpty()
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
    return new Work(new Sources(texts), origins, notes, setAside, false);
  }
}

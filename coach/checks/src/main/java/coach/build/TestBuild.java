package coach.build;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.sandbox.Code;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.ClassNode;

/**
 * Compiles a learner's JUnit tests with our classes, and holds them to what a test can need. Unlike
 * a {@link Build}, it takes nothing out: the first problem is the stage's.
 */
public final class TestBuild {
  private static final String ROOT = Stage.TEST_ROOT + "java/";
  private static final Pattern UNKNOWN = Pattern.compile("symbol: +\\w+ (\\w+)");
  private static final List<String> IMPORTS =
      Resources.text("coach/build/imports-for-tests.txt").lines().toList();

  private static final Pattern JUNIT_4 =
      Pattern.compile(
          "\\b(?:org\\.junit(?!\\.jupiter|\\.platform)|junit\\.framework)(?:\\.[a-z]+)*\\.([A-Z]\\w*|\\*)");
  private static final Map<String, String> RENAMED =
      Map.of(
          "Before",
          "BeforeEach",
          "After",
          "AfterEach",
          "BeforeClass",
          "BeforeAll",
          "AfterClass",
          "AfterAll",
          "Ignore",
          "Disabled",
          "Assert",
          "Assertions");

  private final Course course;
  private final int release;
  private final Sources game;
  private final Sources tests;
  private final Code all;
  private final Code own;
  private final Optional<Failure> problem;

  public TestBuild(Course course, Sources files, Sources game, int release) {
    this.course = course;
    this.game = game;
    this.release = release;
    Map<String, String> fromRoot = new HashMap<>();
    files.files().forEach((file, text) -> fromRoot.put(file.substring(ROOT.length()), text));
    tests = new Sources(fromRoot);
    Optional<Failure> unfit =
        tests.files().keySet().stream().flatMap(file -> lookOver(file).stream()).findFirst();
    Compilation compiled = Compilation.ofTests(unfit.isEmpty() ? game.with(tests) : game, release);
    Map<String, byte[]> classes = new HashMap<>(compiled.classes());
    all = new Code(course, classes);
    all.readAll().stream()
        .filter(type -> game.text(fileOf(type)).isPresent())
        .forEach(type -> classes.remove(type.name.replace('/', '.')));
    own = new Code(course, classes);
    problem =
        unfit
            .or(() -> compiled.errors().stream().findFirst().map(this::explained))
            .or(this::refused)
            .map(failure -> failure.moved(TestBuild::inWorkspace));
  }

  /** For sources of our own that build on the checks' classes. */
  public static Map<String, byte[]> ours(Sources sources) {
    Compilation compiled = Compilation.ofTests(sources, Runtime.version().feature());
    if (!compiled.errors().isEmpty()) {
      throw new IllegalStateException("The testing track does not compile: " + compiled.errors());
    }
    return compiled.classes();
  }

  public Optional<Failure> problem() {
    return problem;
  }

  /** The tests, and the classes that they test. */
  public Code all() {
    return all;
  }

  /** The tests alone. */
  public Code own() {
    return own;
  }

  /** The failure with this line of a stack trace quoted, and all its places as the learner's. */
  public Failure quoting(Failure failure, @Nullable Place line) {
    return (line == null
            ? failure
            : failure.pinpointing(Quote.of(line, tests.text(line.file()).orElseThrow())))
        .moved(TestBuild::inWorkspace);
  }

  /** The methods that only JUnit could call, as tests: each one's class, and its name. */
  public Stream<Map.Entry<ClassNode, String>> uncalled() {
    Set<String> called =
        own.readAll().stream()
            .flatMap(type -> type.methods.stream())
            .flatMap(method -> Stream.of(method.instructions.toArray()))
            .flatMap(next -> AllowList.used(next).stream())
            .map(Handle::getName)
            .collect(toSet());
    return own.readAll().stream()
        .sorted(Comparator.comparing(type -> type.name))
        .flatMap(
            type ->
                type.methods.stream()
                    .filter(method -> !method.name.startsWith("<") && !called.contains(method.name))
                    .filter(
                        method ->
                            method.visibleAnnotations == null
                                ? method.desc.equals("()V") && type.name.endsWith("Test")
                                : method.visibleAnnotations.stream()
                                    .anyMatch(it -> it.desc.endsWith("Test;")))
                    .map(method -> Map.entry(type, method.name)));
  }

  private static Place inWorkspace(Place place) {
    return new Place(ROOT + place.file(), place.line());
  }

  static String fileOf(ClassNode type) {
    return Sources.folderOf(type.name) + type.sourceFile;
  }

  /** For what javac would not report, or could not survive. */
  private Optional<Failure> lookOver(String file) {
    Repair text = new Repair(course, file, tests.text(file).orElseThrow());
    return Conflicts.in(file, text.written())
        .first()
        .or(() -> Salvage.wrongPackage(file, text.code()))
        .or(() -> Depth.isTooDeep(text.code()) ? first(Depth.problems(text)) : Optional.empty());
  }

  private static Optional<Failure> first(List<SourceError> errors) {
    return errors.stream().findFirst().map(error -> error.words().get().failure());
  }

  private Optional<Failure> refused() {
    if (!own.readAll().stream().allMatch(type -> tests.text(fileOf(type)).isPresent())) {
      return Optional.of(Failure.note("A class of yours is not in the package of its folder."));
    }
    return first(AllowList.forTests(own).problems(tests))
        .or(() -> new TestAnnotations(own, tests).firstProblem())
        .map(
            failure -> failure.because(Resources.text("coach/build/refused-in-tests.txt").strip()));
  }

  private static String inJUnit5(String name) {
    String now = RENAMED.getOrDefault(name, name);
    String line =
        now.equals("Assertions")
            ? "import static org.junit.jupiter.api.Assertions.*;"
            : "import org.junit.jupiter.api." + now + ";";
    boolean exists =
        now.equals("*") || Resources.bytes("org/junit/jupiter/api/" + now + ".class").isPresent();
    return "This is from JUnit 4, and the kata uses JUnit 5"
        + (now.equals(name) ? "." : ", where " + name + " is called " + now + ".")
        + (exists ? " Write this instead:\n" + line : " The lesson shows how to do without it.");
  }

  private Failure explained(Diagnostic<? extends JavaFileObject> error) {
    String file = error.getSource() == null ? "" : error.getSource().getName();
    String text = tests.text(file).orElse(null);
    if (text == null) {
      return Failure.note("Your tests do not compile with our classes.")
          .because(Text.cut(error.getMessage(Locale.ROOT), 300));
    }
    Failure failure =
        new CompileError(error, new Repair(course, file, text), tests, (int) error.getPosition())
            .explained(
                false,
                new NewerJava(release, level -> Compilation.ofTests(game.with(tests), level)))
            .failure();
    Matcher old = JUNIT_4.matcher(failure.quote() == null ? "" : failure.quote().code());
    if (old.find()) {
      return failure.because(inJUnit5(old.group(1)));
    }
    String message = error.getMessage(Locale.ROOT);
    Matcher unknown = UNKNOWN.matcher(message);
    String name = unknown.find() ? unknown.group(1) : "";
    boolean isLeftOut =
        course.starters().files().keySet().stream()
            .anyMatch(each -> each.endsWith("/" + name + ".java") && game.text(each).isEmpty());
    if (isLeftOut
        || message.matches(
            "(?s)(cannot find symbol.*location:.*|package) "
                + Pattern.quote(course.packageName())
                + "\\..*")) {
      return failure.because(
          "Your tests run on our versions of "
              + game.files().keySet().stream()
                  .filter(each -> course.starters().text(each).isPresent())
                  .map(each -> each.replaceAll(".*/|\\.java", ""))
                  .sorted()
                  .collect(joining(", "))
              + ". Those have"
              + " the members that the lessons name, and no others. Mind the spelling, and put any"
              + " helpers beside your tests.");
    }
    return IMPORTS.stream()
        .filter(line -> line.endsWith("." + name + ";") && !text.contains(line))
        .findFirst()
        .map(line -> failure.because(name + " needs an import, below the package line:\n" + line))
        .orElse(failure);
  }
}

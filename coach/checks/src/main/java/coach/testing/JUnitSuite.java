package coach.testing;

import coach.build.TestBuild;
import coach.check.Thrown;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Symptom;
import coach.result.Words;
import coach.runners.Jupiter;
import coach.sandbox.Console;
import coach.sandbox.Frames;
import coach.sandbox.Loader;
import coach.sandbox.Sandbox;
import coach.sandbox.Scope;
import coach.sandbox.Stop;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A learner's JUnit class. Each run loads it afresh, so it remembers nothing of the last. */
final class JUnitSuite implements Suite {
  /** It would warn of a private test on the real terminal. {@link #passedOver} does that. */
  private static final Logger WARNINGS =
      Logger.getLogger("org.junit.platform.launcher.core.DiscoveryIssueNotifier");

  private final Stage stage;
  private final Scope scope;
  private final String code;
  private final TestBuild build;
  private final Set<String> started = new HashSet<>();
  private boolean ranToTheEnd;

  JUnitSuite(Stage stage, Sources tests, int release, Scope scope) {
    this.stage = stage;
    this.scope = scope;
    code = Lexer.code(tests.text(stage.file()).orElse(""));
    build = new TestBuild(stage.course(), tests, Versions.tested(stage.course()), release);
    if (build.problem().isPresent()) {
      throw new Unfit(build.problem().get());
    } else if (!build.own().has(stage.className())) {
      throw new Unfit(
          Failure.note("The class " + stage.className() + " is missing.")
              .because("The class that holds your tests must have the name of its file."));
    }
    WARNINGS.setLevel(Level.OFF);
  }

  @Override
  public String noun() {
    return "test";
  }

  @Override
  public Run run(Version version, @Nullable String only) {
    Listener listener = new Listener(new Sandbox(build.all(), stage, scope), version);
    Throwable thrown = listener.sandbox.run(() -> listener.run(only)).thrown();
    if (listener.tests > MOST_TESTS) {
      throw Unfit.tooMany(noun());
    } else if (thrown != null && listener.miss == null) {
      listener.fail(thrown);
    }
    ranToTheEnd = only == null && listener.miss == null;
    return new Run(version, listener.tests, listener.miss);
  }

  @Override
  public Optional<Words> passedOver() {
    return build
        .uncalled()
        .filter(method -> ranToTheEnd && !started.contains(method.getValue()))
        .findFirst()
        .map(
            method ->
                Words.of(
                    "JUnit did not run "
                        + Text.cut(method.getValue(), 50)
                        + ". "
                        + whyNotRun(method.getKey())))
        .or(this::bareAssertion);
  }

  private String whyNotRun(ClassNode type) {
    String name = type.name.replace('/', '.');
    String simple = name.replaceAll(".*[.$]", "");
    boolean isNested =
        type.visibleAnnotations != null
            && type.visibleAnnotations.stream().anyMatch(it -> it.desc.endsWith("/Nested;"))
            && type.innerClasses.stream()
                .anyMatch(
                    it ->
                        it.name.equals(type.name)
                            && (it.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0);
    if (name.equals(stage.className()) || isNested) {
      return "A test needs @Test, and must not be private, static or @Disabled.";
    }
    return name.startsWith(stage.className() + "$")
        ? "It is in the inner class "
            + simple
            + ", which needs @Nested, and must not be private or static."
        : "It is in the class "
            + simple
            + ", and only the tests in "
            + stage.className().replaceAll(".*\\.", "")
            + " count for this stage.";
  }

  private Optional<Words> bareAssertion() {
    for (Matcher call = Pattern.compile("(?<=[;{}])\\s*+(assertThat)\\s*\\(").matcher(code);
        call.find(); ) {
      int end = call.end();
      for (int depth = 1; depth > 0 && end < code.length(); end++) {
        depth += code.charAt(end) == '(' ? 1 : code.charAt(end) == ')' ? -1 : 0;
      }
      if (code.startsWith(";", end)) {
        return Optional.of(
            Words.of(
                "The assertThat at ",
                Words.line(new Place(stage.file(), Lexer.line(code, call.start(1)))),
                " checks nothing. After it, say what must hold, as in .isTrue() or .isEqualTo(...)."));
      }
    }
    return Optional.empty();
  }

  private Failure failure(String name, Throwable thrown) {
    Thrown explained = new Thrown(thrown, new Frames(build.own(), stage));
    String test = "The test " + Text.cut(name, 48);
    Failure failure;
    if (thrown instanceof Stop) {
      failure = Failure.note(test + " " + explained.what() + ".").because(explained.why());
    } else if (thrown instanceof Version.Spent) {
      failure =
          Failure.note(
                  test + " was stopped after " + Text.count(Version.MOST_ANSWERS, "call") + ".")
              .because(
                  "Is there a loop that never ends? If the test walks through every case, let it keep a Set of those that it has seen, and try each only once.");
    } else if (thrown instanceof JUnitException) {
      failure =
          Failure.note("JUnit cannot run " + Text.cut(name, 48) + ".")
              .because(Text.cut(String.valueOf(thrown.getMessage()), 400));
    } else {
      Comparison seen =
          thrown instanceof AssertionError
              ? Complaint.of(thrown)
              : Comparison.told("It " + explained.what() + ". " + explained.why());
      failure = Failure.of(new Symptom.Note(Words.of(test + " fails on right code."), seen));
    }
    return build.quoting(failure, explained.place());
  }

  /** JUnit 5 cannot be told to stop, but it lets this one kind of error through. */
  private static final class Enough extends OutOfMemoryError {
    private static final long serialVersionUID = 1;
  }

  /** Follows one run, and ends it at the first failure. */
  private final class Listener implements TestExecutionListener {
    private final Sandbox sandbox;
    private final Version version;
    private String id = "";
    private String name = stage.className();
    private int tests;
    private @Nullable Miss miss;

    Listener(Sandbox sandbox, Version version) {
      this.sandbox = sandbox;
      this.version = version;
    }

    /** Gives false, since the sandbox would keep the classes of a run that passed. */
    boolean run(@Nullable String only) throws ClassNotFoundException {
      Loader loader = sandbox.code().loader();
      loader.setDefaultAssertionStatus(true);
      try {
        Jupiter.run(loader.loadClass(stage.className()), only, this);
        return false;
      } catch (Enough enough) {
        return false;
      }
    }

    @Override
    public void executionStarted(TestIdentifier test) {
      if (tests > MOST_TESTS || scope.cancelled().getAsBoolean()) {
        throw new Enough();
      }
      follow(test);
      version.beginTest();
      sandbox.begin(EXTRA_STEPS, false);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
      tests += test.isTest() ? 1 : 0;
      Throwable thrown =
          result.getStatus() == TestExecutionResult.Status.FAILED
              ? result.getThrowable().orElseThrow()
              : null;
      thrown = sandbox.stopped() == null ? thrown : sandbox.stopped();
      if (thrown != null && miss == null) {
        follow(test);
        fail(thrown);
        throw new Enough();
      }
    }

    private void follow(TestIdentifier test) {
      id = test.getUniqueId();
      name = test.getDisplayName();
      if (test.getSource().orElse(null) instanceof MethodSource source) {
        String method = source.getMethodName();
        started.add(method);
        if (name.startsWith(method + "(")) {
          name = method;
        } else if (name.matches("(?s)\\[\\d+].*|repetition.*")) {
          name = method + " " + name;
        }
      }
      name = Console.withoutAddresses(Text.cut(name, 200)).replace('\n', ' ');
    }

    void fail(Throwable thrown) {
      try {
        miss = new Miss(id, name, failure(name, Stop.from(thrown)), Complaint.slipBehind(thrown));
      } catch (RuntimeException | Error messageIsTheirCode) {
        String unread = "The test " + name + " threw something that could not be read.";
        miss = new Miss(id, name, Failure.note(unread), null);
      }
    }
  }
}

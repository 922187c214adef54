package coach.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.check.Values;
import coach.course.Places;
import coach.course.Resources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.history.LearnerFile;
import coach.judge.OneInput;
import coach.result.Input;
import coach.result.Origin;
import coach.result.Verdict;
import coach.screen.Message;
import coach.screen.Screen;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "debug",
    description = "Write the failing input as a test, to stop on in a debugger.",
    footer = {"%nExamples:", "  kata debug", "  kata debug --jdb"})
final class DebugCommand implements Callable<Integer> {
  private static final String TEST = Places.TESTS + Places.OWN_TESTS + "/FailingInputTest.java";

  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The default is the first stage that does not pass.")
  private String named = "";

  @Option(names = "--jdb", description = "Stop on it in jdb, the JDK's own debugger.")
  private boolean jdb;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Workspace workspace = chosen.workspace();
    Verdict verdict;
    try (Engine engine = chosen.engine()) {
      verdict =
          new Progress(workspace, engine.release())
              .currentVerdict(chosen.inView(named), engine.verdictsOn(workspace.sources()))
              .orElse(null);
    }
    Origin origin =
        verdict == null || verdict.failure() == null
            ? null
            : verdict.failure().origin().orElse(null);
    if (verdict == null || origin == null) {
      Out.say(
          verdict == null
              ? "Nothing fails, so there is nothing to stop on."
              : verdict.stage().title()
                  + " has no failing input yet: first it must be begun, and compile.");
      return Kata.PASSED;
    }
    List<String> words = OneInput.words(verdict.stage(), origin);
    if (jdb) {
      return jdb(workspace, verdict, words);
    }
    String input =
        verdict
            .input()
            .map(Input::java)
            .orElse(Message.headline(requireNonNull(verdict.failure())));
    String test =
        Resources.text("coach/debug/test.txt")
            .replace("STAGE", verdict.stage().title())
            .replace("WORDS", words.stream().map(Values::show).collect(joining(",\n        ")))
            .replace(
                "INPUT",
                Text.prefix("  // ", Text.ascii(Text.wrap(input)).replace("\\u", "\\\\u")));
    LearnerFile.read(workspace.root(), TEST).replace(test, "debug");
    Out.say(
        Resources.text("coach/debug/lesson.txt")
            .replace("TEST", TEST)
            .replace("PLACE", Stage.path(verdict.start().file()) + ":" + verdict.start().line())
            .replace("KATA", Screen.KATA + " debug" + " " + verdict.stage().number()));
    return Kata.PASSED;
  }

  /** Types the first commands for the learner, and then hands the keyboard over. */
  private int jdb(Workspace workspace, Verdict verdict, List<String> words)
      throws IOException, InterruptedException {
    Out.say(Resources.text("coach/debug/jdb.txt"));
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "jdb").toString(),
            "-sourcepath",
            Stage.SOURCE_ROOT,
            OneInput.class.getName(),
            Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(String.join("\n", words).getBytes(UTF_8)));
    command.environment().put("CLASSPATH", Engine.classPath());
    Process debugger =
        command
            .directory(workspace.root().toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.INHERIT)
            .start();
    OutputStream keys = debugger.getOutputStream();
    keys.write(
        ("exclude java.*,javax.*,jdk.*,sun.*,com.sun.*,org.*,io.*,coach.*\nstop at "
                + verdict.stage().className()
                + ":"
                + verdict.start().line()
                + "\nrun\n")
            .getBytes(UTF_8));
    keys.flush();
    Thread typist = new Thread(() -> pass(keys));
    typist.setDaemon(true);
    typist.start();
    debugger.waitFor();
    return Kata.PASSED;
  }

  private static void pass(OutputStream keys) {
    try (keys) {
      for (int key = System.in.read(); key >= 0; key = System.in.read()) {
        keys.write(key);
        keys.flush();
      }
    } catch (IOException hasEnded) {
      // There is nobody left to type to.
    }
  }
}

package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import coach.build.Build;
import coach.check.Main;
import coach.check.Thrown;
import coach.course.BadInput;
import coach.course.Course;
import coach.course.Disk;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Place;
import coach.result.Quote;
import coach.result.Verdict;
import coach.sandbox.Frames;
import coach.sandbox.Stop;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs a learner's own code for them, outside the checks: their program, or a JShell. */
public final class Playground {
  private final Path folder;
  private final Build build;

  /** Compiles what can be compiled, into a folder that goes when this program ends. */
  public Playground(Course course, Sources sources, int release) throws IOException {
    build = Build.trusted(course, sources, release);
    folder = Files.createTempDirectory("kata");
    folder.toFile().deleteOnExit();
    for (Map.Entry<String, byte[]> type : build.classes().entrySet()) {
      put(type.getKey().replace('.', '/') + ".class", type.getValue());
    }
  }

  private Path put(String name, byte[] bytes) throws IOException {
    Path at = folder;
    for (Path part : Path.of(name)) {
      at = at.resolve(part);
      at.toFile().deleteOnExit();
    }
    Disk.write(at, bytes);
    return at;
  }

  public Build build() {
    return build;
  }

  /** Gives what went wrong, if the program of this stage's class did not get to its end. */
  public Optional<Failure> run(Stage stage) throws IOException {
    Keys keys = new Keys(System.in);
    System.setIn(keys);
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      Main.run(loader, stage.className());
      return Optional.empty();
    } catch (BadInput e) {
      throw e;
    } catch (Exception | Error crash) {
      Thrown thrown = new Thrown(Stop.from(crash), new Frames(build.code(), stage));
      Failure failure = Failure.note("Your program " + thrown.what() + ".").because(thrown.why());
      Place place = thrown.place();
      return Optional.of(
          keys.hasEnded
              ? Failure.note("The input ended while your program was still waiting for a line.")
              : place == null
                  ? failure
                  : failure.pinpointing(
                      Quote.of(place, build.sources().text(place.file()).orElse(""))));
    }
  }

  /** Notices the end of the input, at which even a right program may throw. */
  private static final class Keys extends org.apache.commons.io.input.ProxyInputStream {
    private boolean hasEnded;

    Keys(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) {
      hasEnded |= count < 0;
    }
  }

  public void shell(Verdict verdict) throws Exception {
    Input example = verdict.input().orElse(null);
    Stage stage = verdict.stage().isTesting() ? verdict.stage().subject() : verdict.stage();
    Course course = stage.course();
    String start =
        (stage.isProgram() ? List.of(stage) : course.withMembers())
                .stream()
                    .filter(each -> build.code().has(each.className()))
                    .map(each -> "import " + each.className().replaceFirst("\\w+$", "*") + ";\n")
                    .distinct()
                    .collect(joining())
            + Resources.text("coach/shell/common.jsh")
            + (stage.isProgram()
                ? ""
                : course.text("course/shell/common.jsh")
                    + course.script("course/shell", stage.track()))
            + (example == null ? "" : example.variables() + "\n");
    jdk.jshell.tool.JavaShellToolBuilder.builder()
        .persistence(new HashMap<>())
        .run(
            "--class-path",
            folder + File.pathSeparator + Engine.classPath(),
            "--feedback",
            "concise",
            "--startup",
            put("start.jsh", start.getBytes(UTF_8)).toString());
  }
}

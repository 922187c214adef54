package coach.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.build.Build;
import coach.check.Main;
import coach.check.Thrown;
import coach.course.BadInput;
import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Failure;
import coach.screen.Message;
import coach.source.Javac;
import coach.source.Untouched;
import coach.workspace.OwnJar;
import coach.workspace.Playground;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Run your own program at the keyboard, or make a jar of it.",
    footer = {"%nExamples:", "  kata run", "  kata run --jar"})
final class RunCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The default is the track that you last worked on.")
  private String named = "";

  @Option(names = "--jar", description = "Write a jar of your code, which runs with java -jar.")
  private boolean jar;

  @Override
  public Integer call() throws IOException {
    Workspace workspace = chosen.workspace();
    Course course = workspace.course();
    Sources all = course.completed(workspace.sources());
    Stage stage = program(workspace, all);
    Sources sources = all.neededFor(stage);
    if (sources.text(stage.file()).isEmpty()) {
      throw new BadInput("There is nothing to run yet. First create " + Stage.path(stage.file()));
    }
    Playground playground = new Playground(course, sources, chosen.release());
    Build build = playground.build();
    Optional<Failure> problem =
        Stream.concat(
                course.withElectives().stream().flatMap(each -> build.against(each).stream()),
                build.notes().stream())
            .findFirst();
    if (problem.isEmpty() || !(jar || stage.isProgram())) {
      problem = jar ? pack(workspace, stage, build) : playground.run(stage);
    }
    problem.ifPresent(
        failure ->
            Out.say(
                "\n"
                    + Message.of(failure).coloured()
                    + Stream.ofNullable(failure.place())
                        .map(at -> "\n\nEdit  " + Stage.path(at.file()) + ":" + at.line())
                        .collect(joining())));
    return problem.isEmpty() ? Kata.PASSED : Kata.NOT_PASSED;
  }

  /** For the oldest Java that the code allows, since a friend's may be older than the learner's. */
  private Optional<Failure> pack(Workspace workspace, Stage stage, Build build) throws IOException {
    Build oldest = Build.trusted(workspace.course(), build.sources(), Javac.OLDEST_JAVA);
    Build best = oldest.broken().isEmpty() ? oldest : build;
    if (best.code().read(stage.className()).stream()
        .flatMap(type -> type.methods.stream())
        .noneMatch(it -> it.name.equals("main") && Main.isOne(it.access, it.desc))) {
      throw new BadInput(stage.className() + " has no main method.");
    }
    Path file = workspace.root().resolve(stage.track() + ".jar");
    OwnJar.write(file, stage.className(), best.classes());
    String path = Text.safe(Path.of("").toAbsolutePath().relativize(file).toString());
    boolean isUnfinished =
        build.sources().files().values().stream().anyMatch(text -> text.contains(Thrown.TODO));
    Out.say(
        "Your program is in "
            + path
            + ". It holds your code, and nothing of kata's.\nAnyone who has Java "
            + (oldest.broken().isEmpty() ? Javac.OLDEST_JAVA : chosen.release())
            + " or later can run it:\n\n  java -jar "
            + path
            + (isUnfinished ? "\n\nIt still has TODO lines, and stops if it comes to one." : ""));
    return Optional.empty();
  }

  /**
   * Of the classes with a main, one that is written goes first, and then the one that was last
   * saved.
   */
  private Stage program(Workspace workspace, Sources sources) {
    List<Stage> asked =
        named.isEmpty() && chosen.choice().isEmpty()
            ? workspace.course().withElectives()
            : chosen.orNamed(named);
    Set<String> tracks =
        asked.stream()
            .map(stage -> (stage.isTesting() ? stage.subject() : stage).track())
            .collect(toSet());
    Map<String, Stage> lastInFile = new LinkedHashMap<>();
    workspace.course().withElectives().stream()
        .filter(stage -> tracks.contains(stage.track()) && stage.hasMain())
        .forEach(stage -> lastInFile.put(stage.file(), stage));
    return lastInFile.values().stream()
        .max(
            Comparator.comparing(
                    (Stage stage) -> asked.stream().anyMatch(it -> it.file().equals(stage.file())))
                .thenComparing(
                    stage ->
                        sources.text(stage.file()).isPresent()
                            && !Untouched.isStarter(sources, stage))
                .thenComparingLong(stage -> lastSaved(workspace, sources, stage)))
        .orElseThrow(
            () ->
                new BadInput(
                    "There is no main to run in "
                        + String.join(" or ", new TreeSet<>(tracks))
                        + ". To call your methods by hand, use kata shell."));
  }

  private static long lastSaved(Workspace workspace, Sources sources, Stage stage) {
    return sources.files().entrySet().stream()
        .filter(
            file ->
                file.getKey().startsWith(Sources.folderOf(stage.file()))
                    && !workspace
                        .course()
                        .starters()
                        .text(file.getKey())
                        .equals(Optional.of(file.getValue())))
        .mapToLong(file -> workspace.file(file.getKey()).toFile().lastModified())
        .max()
        .orElse(0);
  }
}

package coach.cli;

import static java.util.stream.Collectors.joining;

import coach.classroom.EnginePool;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.judge.Prepared;
import coach.screen.Colour;
import coach.verify.FolderProof;
import coach.verify.StageProof;
import coach.workspace.Packed;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description =
        "For a course's author: prove each stage, and write the starters and the workbook.",
    footer = {"%nExamples:", "  kata verify", "  kata verify 3"})
final class VerifyCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "STAGES",
      arity = "0..1",
      description = "A stage, a track or a list. The default is all.")
  private String named = "";

  @Option(names = "--quick", description = "Try no small mistakes in the reference.")
  private boolean quick;

  private final List<StageProof> proofs = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Path root = Workspace.find(Packed.course()).root();
    Course course;
    try {
      course = Prepared.in(root);
    } catch (BadInput e) {
      Out.say(Text.safe(String.valueOf(e.getMessage())));
      return Kata.NOT_PASSED;
    }
    SolutionCommand.mustHaveAnswers(course, "verify");
    List<Stage> stages = named.isBlank() ? course.withElectives() : Choice.of(named).stages(course);
    List<Engine> engines =
        Stream.generate(() -> new Engine(course)).limit(EnginePool.defaultSize()).toList();
    try {
      EnginePool.run(
          engines, stages, (stage, engine) -> StageProof.of(stage, engine, quick), this::show);
    } finally {
      engines.forEach(Engine::close);
    }
    FolderProof folder = new FolderProof(course, root);
    List<String> others = folder.problems();
    Stream.concat(others.stream(), Stream.of(String.join("\n", folder.renewStarters())))
        .filter(text -> !text.isEmpty())
        .forEach(text -> Out.say("\n" + Text.safe(text)));
    int problems = others.size() + proofs.stream().mapToInt(proof -> proof.problems().size()).sum();
    Out.say("\n" + Text.wrap(summary(course, problems)));
    return problems == 0 ? Kata.PASSED : Kata.NOT_PASSED;
  }

  private void show(StageProof proof) {
    proofs.add(proof);
    String caught =
        proof.tried() == 0
            ? ""
            : "  "
                + (proof.tried() - proof.missed())
                + " of "
                + proof.tried()
                + " small mistakes caught";
    Out.say(
        (proof.problems().isEmpty() ? Colour.GREEN.on("ok    ") : Colour.RED.on("WRONG "))
            + (Text.pad(proof.stage().title(), 34) + caught).strip());
    Stream.concat(proof.problems().stream(), proof.advice().stream())
        .forEach(text -> Out.say(Text.prefix("  ", Text.safe(text))));
  }

  private String summary(Course course, int problems) {
    int tried = proofs.stream().mapToInt(StageProof::tried).sum();
    int missed = proofs.stream().mapToInt(StageProof::missed).sum();
    String given =
        course.given().files().keySet().stream()
            .map(file -> file.replaceAll(".*/", ""))
            .collect(joining(", "));
    return (problems > 0
            ? Text.count(problems, "thing") + " must be mended."
            : Text.count(proofs.size(), "stage")
                + ": each starter fails, each reference passes, and each lesson runs.")
        + (tried == 0
            ? ""
            : "\nThe tests catch " + (tried - missed) + " of " + tried + " small mistakes.")
        + (missed == 0
            ? ""
            : " Each of the others is shown above. If it is just as right, leave it; if not, add an input that shows it.")
        + (given.isEmpty()
            ? ""
            : "\nThese have no stage's member, so learners get them as they are: " + given + ".");
  }
}

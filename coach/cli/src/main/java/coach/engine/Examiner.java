package coach.engine;

import coach.build.Build;
import coach.course.BadInput;
import coach.course.Course;
import coach.course.Stage;
import coach.judge.Judge;
import coach.sandbox.Code;
import coach.sandbox.Footprint;
import coach.sandbox.Guard;
import coach.source.Kit;
import coach.source.Outline;
import coach.source.Sources;
import coach.source.Swap;
import coach.verdict.Finding;
import coach.verdict.Status;
import coach.verdict.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Does a job: swaps, compiles, and hands the classes to the judge. */
final class Examiner {
  private record Recipe(Sources sources, List<String> replaced, String ownFile, int release) {}

  private record Made(Build build, Sources sources) {}

  private static final int KEPT = 4;

  /** A submission's stages come one after another, and share the few builds that they need. */
  private final Map<Recipe, Made> recent = new LinkedHashMap<>();

  private final Passes passes = new Passes();

  Reply examine(Job job) {
    Stage stage = Course.find(job.stage());
    Made made =
        recent.computeIfAbsent(
            new Recipe(
                job.sources(),
                job.replaced(),
                job.replaced().isEmpty() ? "" : stage.file(),
                job.release()),
            Examiner::make);
    if (recent.size() > KEPT) {
      recent.remove(recent.keySet().iterator().next());
    }
    job.passed().forEach(footprint -> passes.add(stage.id(), footprint));
    Code code = made.build().code();
    Optional<Finding> problem = made.build().against(stage);
    Verdict verdict;
    Footprint ran = null;
    if (problem.isPresent()) {
      verdict = Verdict.of(stage, Status.FAILED, problem.get());
    } else if (passes.cover(stage.id(), code)) {
      verdict = Judge.pass(stage, code);
    } else {
      code.recording().start();
      verdict = Judge.judge(stage, code);
      ran = verdict.passed() ? code.recording().partOf(code.footprint()) : null;
    }
    return new Reply(
        new Verdict(
            stage.id(), verdict.status(), verdict.finding(), isSkipped(stage, made.sources())),
        made.build().notes(),
        ran,
        Guard.isSpoiled());
  }

  /** A file whose members cannot be told apart is replaced whole, unless it is the one on trial. */
  private static Made make(Recipe recipe) {
    Sources sources = recipe.sources();
    Map<String, List<Stage>> byFile =
        recipe.replaced().stream().map(Course::find).collect(Collectors.groupingBy(Stage::file));
    for (Map.Entry<String, List<Stage>> file : byFile.entrySet()) {
      try {
        sources = Swap.of(sources, Kit.reference(), file.getValue());
      } catch (BadInput unbalanced) {
        sources =
            file.getKey().equals(recipe.ownFile())
                ? sources
                : sources.with(Kit.reference().where(file.getKey()::equals));
      }
    }
    return new Made(Build.checked(sources, recipe.release()), sources);
  }

  private static boolean isSkipped(Stage stage, Sources sources) {
    return sources
        .text(stage.file())
        .filter(text -> text.contains(Swap.SKIPPED))
        .flatMap(text -> Outline.of(stage.file(), text))
        .filter(
            outline ->
                outline.ownedBy(stage).stream()
                    .anyMatch(member -> member.in(outline.text()).contains(Swap.SKIPPED)))
        .isPresent();
  }
}

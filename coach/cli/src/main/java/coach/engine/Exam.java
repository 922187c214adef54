package coach.engine;

import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Stage;
import coach.source.Kit;
import coach.source.Sources;
import coach.source.Swap;
import coach.verdict.Finding;
import coach.verdict.Status;
import coach.verdict.Text;
import coach.verdict.Verdict;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The verdicts on one set of sources, each worked out when it is first asked for. */
public final class Exam {
  private final Engine engine;
  private final Sources sources;
  private final Map<String, Sources> needed = new HashMap<>();
  private final Map<Stage, Verdict> standing = new HashMap<>();
  private final Map<Stage, Verdict> verdicts = new HashMap<>();
  private final Set<Finding> notes = new LinkedHashSet<>();

  /** A file that is missing counts as its starter, and the given files are always ours. */
  Exam(Engine engine, Sources sources) {
    this.engine = engine;
    this.sources = Kit.starters().with(sources).with(Kit.given());
  }

  /** An exam of other sources, which ends when this one is cancelled. */
  public Exam of(Sources others) {
    return new Exam(engine, others);
  }

  /** The verdict with no help from the reference: it is never "carried". */
  public Verdict asItStands(Stage stage) {
    Verdict known = standing.get(stage);
    if (known == null) {
      Reply reply = engine.ask(new Job(stage.id(), neededFor(stage), List.of(), engine.release()));
      notes.addAll(reply.notes());
      known = reply.verdict();
      standing.put(stage, known);
    }
    return known;
  }

  public Verdict verdict(Stage stage) {
    Verdict known = verdicts.get(stage);
    if (known == null) {
      known = carriedIfRight(stage);
      verdicts.put(stage, known);
    }
    return known;
  }

  private Verdict carriedIfRight(Stage stage) {
    Verdict verdict = asItStands(stage);
    if (verdict.status() != Status.FAILED || !Kit.hasAnswers()) {
      return verdict;
    }
    List<Stage> earlier =
        Course.stages().stream()
            .filter(
                each ->
                    each.number() < stage.number()
                        && neededFor(stage).text(each.file()).isPresent())
            .toList();
    List<Stage> wrong = earlier.stream().filter(each -> !asItStands(each).passed()).toList();
    List<String> replaced =
        wrong.stream()
            .flatMap(each -> Swap.withPartners(each).stream())
            .filter(earlier::contains)
            .distinct()
            .map(Stage::id)
            .toList();
    if (wrong.isEmpty()
        || !engine
            .ask(new Job(stage.id(), neededFor(stage), replaced, engine.release()))
            .verdict()
            .passed()) {
      return verdict;
    }
    String words =
        "This is right once the earlier stages are. Still to be put right: "
            + wrong.stream()
                .filter(each -> verdict(each).status() != Status.CARRIED)
                .map(Stage::mention)
                .collect(joining(", "))
            + ".";
    return new Verdict(
        stage.id(),
        Status.CARRIED,
        Finding.of(Text.wrap(words)).at(verdict.place()),
        verdict.skipped());
  }

  /**
   * Problems met so far that are no single stage's: with a whole file, or in code that none owns.
   */
  public List<Finding> notes() {
    return List.copyOf(notes);
  }

  /** All that a stage's verdict can depend on. */
  public Sources neededFor(Stage stage) {
    return needed.computeIfAbsent(
        Sources.folderOf(stage.file()), folder -> sources.neededFor(stage));
  }
}

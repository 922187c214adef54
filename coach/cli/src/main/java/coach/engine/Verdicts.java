package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Verdict;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The verdicts on one set of sources, each worked out when it is first asked for. */
public final class Verdicts {
  private final Engine engine;
  private final Sources sources;
  private final Carrying carrying;
  private final Map<String, Sources> needed = new HashMap<>();
  private final Map<Stage, Verdict> standing = new HashMap<>();
  private final Map<Stage, Verdict> verdicts = new HashMap<>();
  private final Set<Failure> notes = new LinkedHashSet<>();
  private List<Stage> expected = List.of();

  Verdicts(Engine engine, Sources sources) {
    this.engine = engine;
    this.sources = engine.course().completed(sources);
    this.carrying = new Carrying(engine, this, this.sources);
  }

  /** The verdicts on other sources, which end when these are cancelled. */
  public Verdicts of(Sources others) {
    return new Verdicts(engine, others);
  }

  /** The verdict with no help from the reference: it is never "carried". */
  public Verdict asItStands(Stage stage) {
    return judged(stage, true);
  }

  /** The same status, found sooner, since a failure may be left without its count and its cause. */
  public Verdict unexplained(Stage stage) {
    return judged(stage, stage.isTesting());
  }

  private Verdict judged(Stage stage, boolean explains) {
    Verdict known = standing.get(stage);
    if (known == null) {
      Results reply = ask(stage, explains);
      notes.addAll(reply.notes());
      reply.verdicts().stream().skip(1).forEach(next -> standing.put(next.stage(), next));
      known = reply.verdicts().get(0);
      if (explains || known.passed()) {
        standing.put(stage, known);
      }
    }
    return known;
  }

  /**
   * Takes a stage's verdict as it stands from elsewhere, so that carrying need not find it again.
   */
  public void know(Verdict asItStands) {
    standing.putIfAbsent(asItStands.stage(), asItStands);
  }

  /** Says that all of these will be asked for, which saves most of the trips to the worker. */
  public Verdicts expecting(List<Stage> stages) {
    expected = stages;
    return this;
  }

  private Results ask(Stage stage, boolean explains) {
    List<Stage> next =
        expected.stream()
            .filter(each -> each.number() > stage.number() && !standing.containsKey(each))
            .filter(each -> neededFor(each).equals(neededFor(stage)))
            .toList();
    try {
      return engine.ask(new VerdictJob(stage, neededFor(stage), explains, next));
    } catch (CheckerFailed e) {
      if (next.isEmpty()) {
        throw e;
      }
      expected = List.of(); // One at a time, it shows which stage the checking fails on.
      return ask(stage, explains);
    }
  }

  public Verdict verdict(Stage stage) {
    Verdict known = verdicts.get(stage);
    if (known == null) {
      known = asItStands(stage);
      known = known.status() == Status.FAILED && !stage.isTesting() ? carrying.of(known) : known;
      verdicts.put(stage, known);
    }
    return known;
  }

  /**
   * Problems met so far that are no single stage's: with a whole file, or in code that none owns.
   */
  public List<Failure> notes() {
    return List.copyOf(notes);
  }

  Optional<Verdicts> behind(Verdict verdict) {
    return carrying.behind(verdict);
  }

  public Sources sources() {
    return sources;
  }

  /** All that a stage's verdict can depend on. */
  public Sources neededFor(Stage stage) {
    return needed.computeIfAbsent(stage.file(), file -> sources.neededFor(stage));
  }
}

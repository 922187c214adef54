package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.result.Words;
import coach.source.SameLines;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds out whether a stage fails only because others do: it mends those, and judges it again. */
final class Carrying {
  /** Sources in which some stages are put right, but for those that no mend fitted. */
  private record Mended(Sources sources, List<Stage> unmended) {}

  private final Engine engine;
  private final Verdicts verdicts;

  /** The first that fits is used. */
  private final List<Mend> mends;

  /** The same culprits give the same sources, which the worker then compiles only once. */
  private final Map<List<Stage>, Mended> mended = new HashMap<>();

  private final IdentityHashMap<Verdict, Verdicts> mendedRuns = new IdentityHashMap<>();
  private final Map<Sources, Uses> uses = new HashMap<>();

  Carrying(Engine engine, Verdicts verdicts, Sources sources) {
    this.engine = engine;
    this.verdicts = verdicts;
    this.mends =
        List.of(
            new TokenMend(engine),
            new ReferenceMend(),
            new FieldMend(engine),
            new EditMend(engine, verdicts));
    mended.put(List.of(), new Mended(sources, List.of()));
  }

  /** The verdict of a stage that has failed as it stands. */
  Verdict of(Verdict failed) {
    Stage stage = failed.stage();
    List<Stage> earlier = culpritsBefore(stage);
    List<Stage> called = stage.isProgram() ? earlier : usesOf(stage).calledBy(stage);
    // The likeliest come first, since with them there is least to narrow down.
    Optional<List<Stage>> carriers =
        Stream.of(earlier.stream().filter(called::contains).toList(), earlier)
            .distinct()
            .filter(culprits -> passes(stage, culprits))
            .findFirst()
            .or(() -> withLaterCulprits(stage, earlier, called));
    return carriers
        .map(
            all ->
                Verdict.of(stage, Status.CARRIED)
                    .startingAt(failed.start())
                    .skipped(failed.skipped())
                    .waitingFor(fewest(stage, all)))
        .orElseGet(() -> uncarried(failed, earlier, called));
  }

  /** A stage shows its own fault, and not that of an earlier one which it calls. */
  private Verdict uncarried(Verdict failed, List<Stage> earlier, List<Stage> called) {
    List<Stage> inTheWay = inTheWay(failed, earlier, called);
    boolean isMixed =
        earlier.stream().anyMatch(called::contains)
            || (!earlier.isEmpty() && failed.failure() != null && failed.failure().wasCutShort());
    if (!isMixed
        || !inTheWay.isEmpty()
        || putRight(failed.stage(), earlier).equals(verdicts.sources())) {
      return failed.waitingFor(inTheWay);
    }
    List<String> files = earlier.stream().map(Stage::file).distinct().toList();
    Verdicts alone =
        verdicts.of(
            failed.stage().isProgram()
                ? putRight(failed.stage(), earlier)
                : SameLines.of(
                    engine.course(), verdicts.sources(), putRight(failed.stage(), earlier), files));
    Failure own = alone.asItStands(failed.stage()).failure();
    if (own == null || own.origin().isEmpty() || own.wasCutShort()) {
      return failed;
    }
    Verdict told = asOwn(failed, own);
    mendedRuns.put(told, alone);
    return told;
  }

  /** The run with earlier stages mended that this verdict's failure is from, if it is from one. */
  Optional<Verdicts> behind(Verdict verdict) {
    return Optional.ofNullable(mendedRuns.get(verdict));
  }

  static Verdict asOwn(Verdict failed, Failure own) {
    String note =
        "With the earlier stages put right, this one still fails, so it has a mistake of its own.";
    Words cause = own.cause();
    return failed.with(own.because(cause == null ? Words.of(note) : Words.of(cause, " ", note)));
  }

  /** The earlier stages that are wrong in themselves, and whatever carries the others. */
  private List<Stage> culpritsBefore(Stage stage) {
    return inOrder(
        wrongBefore(stage)
            .map(verdicts::verdict)
            .flatMap(
                each ->
                    each.status() == Status.CARRIED
                            || (stage.isProgram() && !each.waitsFor().isEmpty())
                        ? each.waitsFor().stream()
                        : Stream.of(each.stage()))
            .filter(each -> !each.equals(stage)));
  }

  private Stream<Stage> wrongBefore(Stage stage) {
    Sources needed = verdicts.neededFor(stage);
    return (stage.isProgram() ? stage.course().track(stage.track()) : stage.course().withMembers())
        .stream()
            .filter(each -> each.number() < stage.number() && needed.text(each.file()).isPresent())
            .filter(each -> !verdicts.asItStands(each).passed());
  }

  /**
   * A learner may go back, and use a later method in an earlier one. It counts only if it is wrong
   * in itself.
   */
  private Optional<List<Stage>> withLaterCulprits(
      Stage stage, List<Stage> earlier, List<Stage> called) {
    List<Stage> later =
        called.stream()
            .filter(each -> each.number() > stage.number() && each.file().equals(stage.file()))
            .filter(
                each ->
                    !earlier.contains(each) && verdicts.asItStands(each).status() == Status.FAILED)
            .filter(each -> !passes(each, wrongBefore(each).toList()))
            .toList();
    return Optional.of(inOrder(Stream.concat(earlier.stream(), later.stream())))
        .filter(all -> !later.isEmpty() && passes(stage, all));
  }

  private List<Stage> fewest(Stage stage, List<Stage> carriers) {
    List<Stage> needed = carriers;
    for (Stage carrier : carriers) {
      List<Stage> others = needed.stream().filter(each -> !each.equals(carrier)).toList();
      needed = passes(stage, others) ? others : needed;
    }
    return needed;
  }

  /** The culprits that could not be mended, and that may be all that is wrong with this stage. */
  private List<Stage> inTheWay(Verdict failed, List<Stage> culprits, List<Stage> called) {
    Stage stage = failed.stage();
    return mended(culprits).unmended().stream()
        .filter(
            each ->
                usesOf(stage).sharingWith(each).contains(stage)
                    || (called.contains(each)
                        && !engine.course().hasAnswers()
                        && !stage.isProgram())
                    || (stage.isProgram() && failsAlike(failed, verdicts.asItStands(each))))
        .filter(
            each ->
                !doesNotCompile(failed)
                    || Objects.equals(failed.failure(), verdicts.asItStands(each).failure()))
        .toList();
  }

  /** Whether one fault of a program may be behind both, since it does the same wrong thing. */
  private static boolean failsAlike(Verdict one, Verdict other) {
    return whatItDid(one).equals(whatItDid(other));
  }

  /** Without what differs from game to game: a picture, and words in quotes. */
  private static Optional<String> whatItDid(Verdict verdict) {
    return verdict.failure() != null && verdict.failure().symptom() instanceof Symptom.Ran ran
        ? Optional.ofNullable(ran.comparison().actual())
            .map(it -> it.text().replaceAll("(?s).*\n.*|\"[^\"]*\"", ""))
        : Optional.empty();
  }

  private boolean passes(Stage stage, List<Stage> culprits) {
    Sources sources = putRight(stage, culprits);
    return !sources.equals(mended(List.of()).sources())
        && VerdictJob.passes(engine, stage, sources);
  }

  private Sources putRight(Stage stage, List<Stage> culprits) {
    Mended best = mended(culprits);
    Sources sources = best.sources();
    if (engine.course().hasAnswers() && !stage.isProgram() && !best.unmended().isEmpty()) {
      // As a last resort, the reference replaces them, and what is tied to them, up to this stage.
      Stream<Stage> tied =
          best.unmended().stream()
              .flatMap(each -> usesOf(stage).sharingWith(each).stream())
              .filter(each -> each.number() < stage.number());
      sources =
          ReferenceMend.swapped(sources, inOrder(Stream.concat(best.unmended().stream(), tied)));
    }
    return sources;
  }

  private Mended mended(List<Stage> culprits) {
    Mended known = mended.get(culprits);
    if (known == null) {
      Mended before = mended(culprits.subList(0, culprits.size() - 1));
      Stage last = culprits.get(culprits.size() - 1);
      known =
          new Mended(
              before.sources(),
              inOrder(Stream.concat(before.unmended().stream(), Stream.of(last))));
      for (Mend mend :
          mends.stream().filter(it -> it.fitsAnyDesign() || !last.isProgram()).toList()) {
        Optional<Sources> sources = mend.of(verdicts.asItStands(last), before.sources());
        if (sources.isPresent()) {
          known = new Mended(sources.get(), before.unmended());
          break;
        }
      }
      mended.put(List.copyOf(culprits), known);
    }
    return known;
  }

  private Uses usesOf(Stage stage) {
    return uses.computeIfAbsent(
        verdicts.neededFor(stage), needed -> new Uses(stage.course(), needed));
  }

  static boolean doesNotCompile(Verdict verdict) {
    return verdict.failure() != null
        && verdict.failure().symptom() instanceof Symptom.DoesNotCompile;
  }

  private static List<Stage> inOrder(Stream<Stage> stages) {
    return stages.distinct().sorted(Comparator.comparingInt(Stage::number)).toList();
  }
}

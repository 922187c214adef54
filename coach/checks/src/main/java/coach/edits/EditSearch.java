package coach.edits;

import coach.course.Sources;
import coach.evidence.Bench;
import coach.evidence.Finding;
import coach.evidence.Survey;
import coach.evidence.Wording;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Words;
import coach.sandbox.Allowance;
import coach.sandbox.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for small edits that put the input shown right and break no other, the likeliest first. One
 * may pass the whole stage, or begin a chain of up to three that does.
 */
public final class EditSearch {
  private static final int LONGEST_CHAIN = 3;

  /** How many edits get a closer look. For a stage that searches, a proof takes seconds. */
  private static final int LOOKS = 8;

  private static final int FAR_FETCHED = 6;
  private static final int PROOFS = 3;
  private static final long PROOF_STEPS = 1_000_000_000;

  /**
   * The dearest edits of each round. The cheap ones are the likeliest, and often all that is
   * needed.
   */
  private static final List<Integer> ROUNDS = List.of(2, 4, Integer.MAX_VALUE);

  /** The best first: what mends the most, and then what is the commonest slip. */
  private static final Comparator<Sieve.Kept> BEST =
      Comparator.<Sieve.Kept, Boolean>comparing(it -> !it.mendsShown())
          .thenComparingDouble(it -> -it.share())
          .thenComparingInt(it -> it.change().cost());

  private final Bench bench;
  private final Unit unit;
  private final Sieve sieve;
  private final List<Sieve.Kept> kept = new ArrayList<>();
  private final Map<Sieve.Kept, Optional<Failure>> verdicts = new HashMap<>();
  private final Set<Sieve.Kept> sound = new HashSet<>();
  private Sieve.@Nullable Kept proved;
  private Sieve.@Nullable Kept chained;
  private @Nullable Sources mended;

  public EditSearch(Bench bench, Survey survey, String file) {
    // A program has so many ways to make up for a slip elsewhere that a chain seldom finds the
    // slip.
    this(bench, survey, file, bench.stage().isProgram() ? 1 : LONGEST_CHAIN);
  }

  private EditSearch(Bench bench, Survey survey, String file, int edits) {
    this.bench = bench;
    this.unit = Unit.of(bench.program(), bench.build().sources(), file);
    this.sieve = new Sieve(bench, survey);
    Candidates candidates =
        new Candidates(unit, bench.stage(), Literals.wantedBy(bench.stage(), bench.failure()));
    Batches batches = new Batches(bench, unit, candidates);
    List<Change> waiting =
        new ArrayList<>(
            candidates.changing(
                line ->
                    bench.needsHistory() || bench.shown().mayMatter(new Place(unit.file(), line))));
    for (int dearest : ROUNDS) {
      while (proved == null
          && !waiting.isEmpty()
          && waiting.get(0).cost() <= dearest
          && !bench.budget().isSpent()) {
        batches.next(waiting, dearest).map(sieve::sift).ifPresent(kept::addAll);
        kept.sort(BEST);
        lookCloser();
      }
    }
    if (proved == null && edits > 1) {
      follow(edits - 1);
    }
  }

  private void lookCloser() {
    int looks = 0;
    for (Sieve.Kept edit : List.copyOf(kept)) {
      if (sound.contains(edit)
          || (proved != null && (edit.share() < 1 || edit.change().cost() > proved.change().cost()))
          || looks++ >= LOOKS
          || bench.budget().isSpent()) {
        continue;
      } else if (!sieve.breaksNone(edit)) {
        kept.remove(edit);
        continue;
      }
      sound.add(edit);
      if (proved == null
          && edit.share() == 1
          && verdicts.size() < PROOFS
          && verdictAfter(edit).isEmpty()) {
        proved = edit;
        mended = applied(edit).orElseThrow();
      }
    }
  }

  private Optional<Sources> applied(Sieve.Kept edit) {
    return WholeLines.applied(WholeLines.of(edit.change(), unit), bench.sources());
  }

  private Optional<Failure> verdictAfter(Sieve.Kept edit) {
    return verdicts.computeIfAbsent(
        edit,
        key ->
            applied(edit)
                .map(sources -> bench.verdictOn(sources, new Allowance(Meter.LIMIT, PROOF_STEPS)))
                .orElse(Optional.of(Failure.note("It does not fit."))));
  }

  /** Goes on from the edit that mends the most, with the simplest input that still fails. */
  private void follow(int edits) {
    Sieve.Kept first = kept.stream().filter(sound::contains).findFirst().orElse(null);
    Failure next =
        first == null || bench.budget().isSpent()
            ? null
            : verdictAfter(first).filter(it -> it.origin().isPresent()).orElse(null);
    if (first == null || next == null || next.wasCutShort()) {
      return;
    } else if (bench.passes(next.origin().orElseThrow())) {
      kept.remove(first); // It breaks another of the stage's tests.
      return;
    }
    Bench after = bench.after(applied(first).orElseThrow(), next);
    mended =
        new EditSearch(
                after,
                new Survey(after, after.build().code(), new Survey.Observer() {}),
                unit.file(),
                edits)
            .mended;
    chained = mended == null ? null : first;
  }

  /** Sources that pass the stage, if any were found. */
  public Optional<Sources> mended() {
    return Optional.ofNullable(mended);
  }

  public List<Finding> findings() {
    return kept.stream().map(this::finding).toList();
  }

  private Finding finding(Sieve.Kept edit) {
    Change change = edit.change();
    boolean isWhole = edit.equals(proved);
    Optional<String> telling = change.slip().telling(change.piece(unit));
    String ours = telling.orElse(bench.failure().cause() == null ? change.slip().cause() : "");
    Words words =
        isWhole || edit.share() == 1
            ? Words.of(ours)
            : Words.of(
                ours,
                ours.isEmpty() ? "" : " ",
                Wording.of(edit.mendsShown() ? "puts-this-right" : "gets-further").with(List.of()));
    return new Finding(
        isWhole ? Finding.Source.EDIT : Finding.Source.CHAIN,
        change.slip().name(),
        new Place(unit.file(), change.line()),
        words.toString().isEmpty() ? null : words,
        weight(edit),
        isWhole ? WholeLines.of(change, unit) : null);
  }

  private double weight(Sieve.Kept edit) {
    if (edit.equals(proved)) {
      return edit.change().cost() < FAR_FETCHED ? 0.7 : 0.5;
    } else if (proved != null || !sound.contains(edit)) {
      return 0.2;
    } else if (edit.change().slip() == Slip.CLAUSE) {
      return 0.15; // One more clause can hide nearly any fault from some of the inputs.
    } else if (edit.equals(chained)) {
      return 0.55;
    }
    boolean isBest = kept.stream().filter(sound::contains).limit(1).anyMatch(edit::equals);
    return isBest ? 0.2 + 0.2 * edit.share() : 0.15;
  }
}

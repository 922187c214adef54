package coach.edits;

import coach.build.Build;
import coach.course.Stage;
import coach.judge.Judge;
import coach.result.Edit;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.result.Value;
import coach.result.Verdict;
import coach.result.Words;
import coach.sandbox.Allowance;
import coach.sandbox.Meter;
import coach.sandbox.Scope;
import coach.source.Sources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Looks for the faulty line by trying small edits, the likeliest first. It blames a line only if an
 * edit there passes the whole stage, and no edit elsewhere that is as likely does so too.
 */
public final class EditSearch {
  /**
   * How many edits the judge is asked about. For a search of the whole game, each takes seconds.
   */
  private static final int PROOFS = 3;

  private static final long PROOF_STEPS = 1_000_000_000;

  private final Judge judge;
  private final int release;
  private final Scope scope;
  private final Stage stage;
  private final Sources sources;
  private final Failure failure;
  private final Budget budget = new Budget();
  private final Sieve sieve;
  private int proofs;

  /** Takes the sources that the failure came from. */
  public EditSearch(
      Judge judge, int release, Scope scope, Stage stage, Sources sources, Failure failure) {
    this.judge = judge;
    this.release = release;
    this.scope = scope;
    this.stage = stage;
    this.sources = sources;
    this.failure = failure;
    this.sieve = new Sieve(stage, scope, budget);
  }

  public Finding run() {
    Build build = judge.build(sources);
    if (failure.origin().isEmpty() || build.against(stage).isPresent()) {
      return new Finding(failure, null);
    }
    Set<Integer> ran = sieve.begin(build.code(), failure.origin().get());
    Program program = Program.of(build.sources(), stage.file(), release);
    Candidates candidates = new Candidates(program, stage, ran, Literals.wantedBy(stage, failure));
    Batches batches = new Batches(build.sources(), program, candidates.bodies(), release, budget);
    List<Change> waiting = new ArrayList<>(candidates.inOrder());
    waiting.sort(Comparator.comparingInt(this::rank));

    for (; !waiting.isEmpty() && !budget.isSpent() && proofs < PROOFS; waiting.remove(0)) {

      if (batches.first(waiting).filter(sieve::passes).isPresent()) {
        Change change = trimmed(waiting.get(0), batches);
        Edit edit = edit(program, change);
        Optional<Sources> mended = applied(edit).filter(this::isProved);
        if (mended.isPresent()) {
          return new Finding(
              hasRival(change, waiting, batches) ? failure : blaming(change, edit), mended.get());
        }
      }
    }
    return new Finding(failure, null);
  }

  /** A line that is already blamed goes first. One where an exception came wins only a tie. */
  private int rank(Change change) {
    boolean isThere = new Place(stage.file(), change.line()).equals(failure.place());
    if (isThere && failure.isPinpointed()) {
      return change.cost() - 100;
    }
    return 2 * change.cost() - (isThere && failure.is(Value.Kind.THROWN) ? 1 : 0);
  }

  /** Where an edit is made in several places, the one that is blamed must be one that needs it. */
  private Change trimmed(Change change, Batches batches) {
    return change.parts().size() > 1
            && batches.first(List.of(change.withoutFirstPart())).filter(sieve::passes).isPresent()
        ? trimmed(change.withoutFirstPart(), batches)
        : change;
  }

  private boolean isProved(Sources mended) {
    proofs++;

    Verdict verdict =
        judge.verdict(
            stage,
            mended,
            scope.upToFirstFailure().within(new Allowance(Meter.LIMIT, PROOF_STEPS)));

    Optional.ofNullable(verdict.failure()).flatMap(Failure::origin).ifPresent(sieve::remember);
    return verdict.passed();
  }

  /**
   * A rival need not be proved: doubt is enough to keep quiet. So is one that there is no room to
   * try.
   */
  private boolean hasRival(Change change, List<Change> waiting, Batches batches) {
    int rank = rank(waiting.get(0));
    List<Change> rivals =
        waiting.stream()
            .skip(1)
            .filter(other -> rank(other) == rank && !other.agreesWith(change))
            .toList();
    return IntStream.range(0, rivals.size())
        .anyMatch(
            index ->
                budget.isSpent()
                    || batches
                        .first(rivals.subList(index, rivals.size()))
                        .filter(sieve::passes)
                        .isPresent());
  }

  private Failure blaming(Change change, Edit edit) {
    Place place = new Place(stage.file(), change.line());
    if (failure.isPinpointed()) {
      // The cause that is there speaks of its own line.
      return place.equals(failure.place()) ? failure.mendedBy(edit) : failure;
    }
    Words cause = failure.cause();
    return failure
        .pinpointing(Quote.of(place, sources.text(stage.file()).orElseThrow()))
        .mendedBy(edit)
        .because(
            cause == null
                ? change.slip().cause()
                : change.slip() == Slip.MISSING
                    ? Words.of(cause, " ", change.slip().cause())
                    : cause);
  }

  /** The whole lines that differ, before and after. */
  private Edit edit(Program program, Change change) {
    String text = program.text();
    List<String> before = text.lines().toList();
    List<String> after = Splice.apply(change.splices(), text, 0, text.length()).lines().toList();
    int first = Math.max(0, Arrays.mismatch(before.toArray(), after.toArray()));
    int same = 0;
    while (first + same < Math.min(before.size(), after.size())
        && before.get(before.size() - 1 - same).equals(after.get(after.size() - 1 - same))) {
      same++;
    }
    if (first + same == before.size()) {
      first--; // New lines are shown with the one that they follow.
    }
    return new Edit(
        new Place(stage.file(), first + 1),
        String.join("\n", before.subList(first, before.size() - same)),
        String.join("\n", after.subList(first, after.size() - same)));
  }

  /**
   * What was compiled may have stand-ins for broken members, but has its lines in the same places.
   */
  private Optional<Sources> applied(Edit edit) {
    String text = sources.text(stage.file()).orElseThrow();
    List<String> lines = new ArrayList<>(text.lines().toList());
    List<String> before = List.of(edit.before().split("\n", -1));
    int first = edit.place().line() - 1;
    if (first + before.size() > lines.size()
        || !lines.subList(first, first + before.size()).equals(before)) {
      return Optional.empty();
    }
    lines.subList(first, first + before.size()).clear();
    lines.addAll(first, edit.after().lines().toList());
    return Optional.of(sources.with(stage.file(), String.join("\n", lines) + "\n"));
  }
}

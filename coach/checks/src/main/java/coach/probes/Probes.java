package coach.probes;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.evidence.Bench;
import coach.evidence.Finding;
import coach.evidence.HelperWatch;
import coach.evidence.Survey;
import coach.evidence.Wording;
import coach.sandbox.Code;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Watches a stage's own code on every input. What never happens is a finding if it bears on the
 * input shown, and so is a condition whose other outcome would have put that input right.
 */
public final class Probes {

  private final List<Finding> findings = new ArrayList<>();
  private final Survey survey;

  public Probes(Bench bench, HelperWatch helpers) {

    ProbedCopy copy = new ProbedCopy(bench);
    Tally tally = new Tally(copy.spots(), helpers);
    Code code = copy.code().orElse(null);
    Watch.reportTo(tally);
    try {
      survey = new Survey(bench, code == null ? bench.build().code() : code, tally);
      tally.stopWatchingHelpers();
      helpers
          .finding()
          .filter(it -> it.place() == null || bench.shown().lines().contains(it.place()))
          .ifPresent(findings::add);
      if (code != null) {
        // First, since turning a test adds runs that the code would never make.
        Map<Spot, Finding> nevers = new LinkedHashMap<>();
        copy.spots().stream()
            .filter(spot -> bench.shown().reached(spot.node))
            // A program's stage tries only some of what it can do, so most of its tests never vary.
            .filter(spot -> !bench.stage().isProgram() || spot.kind == Spot.Kind.LOOP)
            .forEach(spot -> never(spot).ifPresent(it -> nevers.put(spot, it)));
        Turns turns = new Turns(bench, code, tally, survey);
        findings.addAll(turns.findings());
        // A guard that is never needed is no fault. It counts if turning it puts this input right.
        nevers.forEach(
            (spot, it) ->
                findings.add(
                    spot.kind == Spot.Kind.LOOP || turns.mends(spot)
                        ? it
                        : it.weighing(it.weight() / 3)));
      }

    } finally {
      Watch.reportTo(new Tally(List.of(), HelperWatch.NONE));
    }
  }

  public Survey survey() {
    return survey;
  }

  public List<Finding> findings() {
    return findings;
  }

  private Optional<Finding> never(Spot spot) {
    if (spot.reached == 0 || survey.tried() < 2) {
      return Optional.empty();
    }
    String times = spot.reached == 1 ? "once" : Text.count(spot.reached, "time");
    if (spot.kind == Spot.Kind.LOOP && spot.mostPasses < 2) {
      boolean ran = spot.mostPasses > 0;
      return seen(spot, ran ? "never-repeats" : "never-runs", ran ? 0.1 : 0.75, times);
    } else if (spot.kind != Spot.Kind.CONDITION || (spot.trues > 0 && spot.trues < spot.reached)) {
      return Optional.empty();
    }
    String ranges =
        spot.operands.stream()
            .flatMap(it -> it.range().stream())
            .distinct()
            .collect(joining(", and "));
    String why = ranges.isEmpty() ? "" : " There, " + ranges + ".";
    boolean isFixed =
        !spot.operands.isEmpty() && spot.operands.stream().allMatch(Spot::isAlwaysTheSame);
    return spot.trues == 0
        ? seen(spot, "never-true", isFixed ? 0.85 : 0.55, spot.node, times, why)
        : seen(spot, "never-false", 0.25, spot.node, times, why);
  }

  private static Optional<Finding> seen(Spot spot, String id, double weight, Object... values) {
    return Optional.of(
        Finding.of(Finding.Source.PROBE, Wording.of(id), spot.node.place(), weight, values));
  }
}

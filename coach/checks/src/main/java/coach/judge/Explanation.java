package coach.judge;

import coach.course.Sources;
import coach.edits.EditSearch;
import coach.evidence.Bench;
import coach.evidence.Budget;
import coach.evidence.Endings;
import coach.evidence.Finding;
import coach.evidence.Ranking;
import coach.evidence.StageJudge;
import coach.probes.Probes;
import coach.result.Failure;
import coach.rules.CourseRules;
import coach.rules.Slips;
import coach.sandbox.Scope;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * What came of looking into a failure.
 *
 * @param failure with its cause and its line, as far as those were found
 * @param findings all that was seen
 * @param mended sources that pass the stage, if small edits lead to any
 */
public record Explanation(Failure failure, List<Finding> findings, @Nullable Sources mended)
    implements Serializable {
  /** Takes the sources that the failure came from. */
  static Explanation of(StageJudge judge, Sources sources, Failure failure, Scope scope) {
    Explanation none = new Explanation(failure, List.of(), null);
    if (failure.origin().isEmpty() || failure.wasCutShort() || !Budget.affords(sources)) {
      return none;
    }
    try {
      Bench bench = new Bench(judge, sources, failure, scope, new Budget());
      List<Finding> all = new ArrayList<>(Slips.of(bench));
      Probes probes = new Probes(bench, CourseRules.of(judge.stage().course()).helperWatch());
      all.addAll(probes.findings());
      Sources mended = null;
      for (String file : bench.filesToSearch(all)) {
        if (mended == null) {
          EditSearch edits = new EditSearch(bench, probes.survey(), file);
          all.addAll(edits.findings());
          mended = edits.mended().orElse(null);
        }
      }
      all.addAll(Endings.of(bench));
      return new Explanation(Ranking.applied(Ranking.best(all), failure, sources), all, mended);
    } catch (CancellationException noLongerWanted) {
      throw noLongerWanted;
    } catch (StackOverflowError | IllegalStateException nestedTooDeep) {
      return none; // Javac reports the one as the other.
    }
  }
}

package coach.judge;

import coach.course.Stage;
import coach.result.Origin;
import coach.result.Place;
import coach.rules.Slips;
import coach.sandbox.Code;
import coach.sandbox.Probe;
import coach.sandbox.Scope;
import coach.sandbox.Stop;
import java.util.HashSet;
import java.util.Set;

/** Runs a failure again by itself, to see which lines it reaches. */
final class LinesRun implements Probe {
  /** Watching is slow, and code that does not end has shown all its lines long before this. */
  private static final int MOST_LINES = 300_000;

  private final Set<Place> lines = new HashSet<>();
  private int seen;

  static Slips.Rerun of(Stage stage, Code code, Origin origin, Scope scope) {
    LinesRun probe = new LinesRun();
    boolean fails =
        StageRun.firstFailure(stage, code.withLines(), scope.only(origin).watchedBy(probe))
            .isPresent();
    return new Slips.Rerun(fails, probe.lines);
  }

  @Override
  public void begin() {
    lines.clear();
    seen = 0;
  }

  @Override
  public void line(Place place) {
    lines.add(place);
    if (++seen > MOST_LINES) {
      throw Stop.tooSlow();
    }
  }
}

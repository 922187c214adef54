package coach.edits;

import coach.course.Sources;
import coach.course.Stage;
import coach.result.Edit;
import coach.result.Place;
import coach.tree.Program;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The edits that undo a common slip, made the other way: in code that is right, to try its tests.
 */
public final class SmallMistakes {
  private static final Set<Slip> COMMON =
      EnumSet.of(
          Slip.COMPARISON,
          Slip.LOGIC,
          Slip.TRUTH,
          Slip.ARITHMETIC,
          Slip.NUMBER,
          Slip.STEP,
          Slip.EXTRA,
          Slip.SIGN);
  private static final int DEAREST = 3;

  private SmallMistakes() {}

  /** At most so many, spread over the stage's lines, with the likeliest on each line first. */
  public static List<Edit> in(Stage stage, Sources sources, Program program, int most) {
    Map<Place, List<Edit>> byLine = new LinkedHashMap<>();
    for (String file : sources.where(stage::holds).files().keySet()) {
      Unit unit = Unit.of(program, sources, file);
      for (Change change : new Candidates(unit, stage, List.of()).changing(line -> true)) {
        if (COMMON.contains(change.slip())
            && change.cost() <= DEAREST
            && change.parts().size() == 1) {
          byLine
              .computeIfAbsent(new Place(file, change.line()), line -> new ArrayList<>())
              .add(WholeLines.of(change, unit));
        }
      }
    }
    return IntStream.range(0, most)
        .boxed()
        .flatMap(
            rank -> byLine.values().stream().flatMap(edits -> edits.stream().skip(rank).limit(1)))
        .distinct()
        .limit(most)
        .toList();
  }

  public static Sources made(Edit mistake, Sources sources) {
    return WholeLines.applied(mistake, sources).orElseThrow();
  }
}

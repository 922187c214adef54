package coach.engine;

import coach.sandbox.Code;
import coach.sandbox.Footprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The code that has lately passed each stage, which the judge need not see again. Most of a file is
 * the same from one save to the next, and short methods often compile to the same thing for many
 * students. Each worker has a copy, and the parent tells it what the others have found.
 */
final class Passes {
  private static final int KEPT_FOR_A_STAGE = 200;

  private final Map<String, List<Footprint>> latest = new HashMap<>();
  private final Map<String, Integer> added = new HashMap<>();

  synchronized void add(String stage, Footprint footprint) {
    List<Footprint> known = latest.computeIfAbsent(stage, id -> new ArrayList<>());
    known.add(footprint);
    added.merge(stage, 1, Integer::sum);
    if (known.size() > KEPT_FOR_A_STAGE) {
      known.remove(0);
    }
  }

  synchronized boolean cover(String stage, Code code) {
    return latest.getOrDefault(stage, List.of()).stream().anyMatch(known -> known.isIn(code));
  }

  /**
   * What a reader has not seen yet. The map is the reader's count for each stage, and is moved on.
   */
  synchronized List<Footprint> news(String stage, Map<String, Integer> seen) {
    List<Footprint> known = latest.getOrDefault(stage, List.of());
    int unseen = added.getOrDefault(stage, 0) - seen.getOrDefault(stage, 0);
    seen.put(stage, added.getOrDefault(stage, 0));
    return new ArrayList<>(known.subList(Math.max(0, known.size() - unseen), known.size()));
  }
}

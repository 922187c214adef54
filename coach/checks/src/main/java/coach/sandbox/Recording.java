package coach.sandbox;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Notes which of a learner's classes are loaded, and which of their methods are entered. */
public final class Recording {
  private final Set<String> loaded = new HashSet<>();

  /** The methods, by the numbers that they report to the {@link Meter}. */
  private final List<String> methods = new ArrayList<>();

  void load(String className) {
    loaded.add(className);
  }

  int number(String method) {
    methods.add(method);
    return methods.size() - 1;
  }

  public void start() {
    loaded.clear();
    Meter.forgetEntries();
  }

  /** The part of the code that has run since the start. */
  public Footprint partOf(Footprint whole) {
    Set<String> ran = new HashSet<>(loaded);
    IntStream.range(0, methods.size())
        .filter(Meter::wasEntered)
        .mapToObj(methods::get)
        .forEach(ran::add);
    Map<String, String> pieces = new HashMap<>(whole.pieces());
    pieces.keySet().retainAll(ran);
    return new Footprint(new HashMap<>(pieces));
  }
}

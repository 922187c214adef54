package coach.evidence;

import coach.course.Sources;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.result.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses among the findings, and writes the one that wins into the failure. */
public final class Ranking {
  /** Below this, a line would more often mislead than help. */
  private static final double ENOUGH = 0.42;

  private Ranking() {}

  /** The findings at the line that has the most for it, with the most telling first. */
  public static List<Finding> best(List<Finding> all) {
    Map<Optional<Place>, List<Finding>> byLine = new LinkedHashMap<>();
    all.forEach(
        it ->
            byLine
                .computeIfAbsent(Optional.ofNullable(it.place()), key -> new ArrayList<>())
                .add(it));
    List<Finding> best =
        byLine.values().stream()
            .filter(here -> weight(here) >= ENOUGH)
            .max(Comparator.comparingDouble(Ranking::weight))
            .orElse(List.of());
    // Words about something that is missing leave room for the line at which an edit supplies it.
    boolean lacksALine = !best.isEmpty() && best.get(0).place() == null;
    return Stream.concat(
            best.stream(),
            all.stream().filter(it -> lacksALine && it.source() == Finding.Source.EDIT))
        .sorted(Comparator.comparing(Ranking::voice).thenComparingDouble(it -> -it.weight()))
        .toList();
  }

  /** Traps and the course's rules both read the source, so they speak as one. */
  private static Finding.Source voice(Finding finding) {
    return finding.source() == Finding.Source.COURSE ? Finding.Source.TRAP : finding.source();
  }

  /** Sources that agree add to each other. Within one, only the strongest finding counts. */
  private static double weight(List<Finding> atOneLine) {
    Map<Finding.Source, Double> strongest = new EnumMap<>(Finding.Source.class);
    atOneLine.forEach(it -> strongest.merge(voice(it), it.weight(), Math::max));
    return 1 - strongest.values().stream().reduce(1.0, (doubt, weight) -> doubt * (1 - weight));
  }

  public static Failure applied(List<Finding> best, Failure failure, Sources written) {
    if (best.isEmpty()) {
      return failure;
    }
    Finding first = best.get(0);
    Words known = failure.cause();
    Words words = first.words();
    // What was thrown, and where, stays the first thing to know, unless that very line is
    // explained.
    boolean explainsTheLine = first.place() != null && first.source() != Finding.Source.PROBE;
    boolean replaces = first.source().isWholeCause() && (!failure.broke() || explainsTheLine);
    Failure told =
        failure.because(
            words == null
                ? known
                : known == null || replaces ? words : Words.of(known, " ", words));
    Place place =
        best.stream().map(Finding::place).filter(Objects::nonNull).findFirst().orElse(null);
    if (place == null) {
      return told;
    }
    Failure found = told.pinpointing(Quote.of(place, written.text(place.file()).orElse("")));
    return best.stream()
        .map(Finding::edit)
        .filter(Objects::nonNull)
        .findFirst()
        .map(found::mendedBy)
        .orElse(found);
  }
}

package coach.watch;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.result.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Stages and their statuses, a line each. */
public final class Listing {
  private Listing() {}

  public static String of(List<Verdict> verdicts) {
    return String.join("\n\n", tracks(verdicts));
  }

  /** The tracks side by side, so that all of them fit on one screen. */
  static String inColumns(List<Verdict> verdicts) {
    return tracks(verdicts).stream()
        .reduce((left, right) -> Text.beside(left, right, 1))
        .orElse("");
  }

  private static List<String> tracks(List<Verdict> verdicts) {
    return verdicts.stream()
        .collect(
            Collectors.groupingBy(
                verdict -> verdict.stage().track(), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(track -> track.getKey() + "\n" + lines(track.getValue()))
        .toList();
  }

  private static String lines(List<Verdict> track) {
    int width = track.stream().mapToInt(verdict -> verdict.id().length()).max().orElse(0);
    return track.stream()
        .map(
            verdict ->
                String.format(
                    Locale.ROOT,
                    "%2d %s %s",
                    verdict.stage().number(),
                    Text.pad(verdict.id(), width),
                    verdict.skipped() && verdict.passed() ? "skipped" : verdict.status().label()))
        .collect(joining("\n"));
  }
}

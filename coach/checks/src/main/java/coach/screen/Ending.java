package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.DataFile;
import coach.course.Places;
import coach.course.Stage;
import coach.course.Text;
import coach.course.Variants;
import coach.result.Verdict;
import java.util.List;
import java.util.stream.Stream;

/**
 * What is said when a track is finished: what was built and what skipped, how to run it, and what
 * to do next. The course's own words are in {@code course/tracks}.
 *
 * @param last any stage of the track
 */
record Ending(Stage last, List<Verdict> verdicts) {
  private static final int LABEL = 9;

  /** Above the first stage of the next track. */
  String brief() {
    return isFinished()
        ? lines(
            finished(),
            said("built", "Built"),
            row("Skipped", skipped(last.course().track(last.track()))),
            row("Run it", command()))
        : "";
  }

  /** When nothing is left. */
  String full() {
    String skipped = skipped(last.course().withElectives());
    String again =
        verdicts.stream()
            .filter(Verdict::skipped)
            .findFirst()
            .map(
                first ->
                    "\nYou know more now, so why not try again? A skipped stage earns no points. To begin the first afresh:  "
                        + Screen.KATA
                        + " reset "
                        + first.stage().number())
            .orElse("");
    return isFinished()
        ? lines(
            finished(),
            said("built", "Built"),
            row(
                "Skipped",
                skipped.isEmpty() ? "Nothing. It is all your own work." : skipped + again),
            run(),
            next())
        : row("Skipped", skipped + again);
  }

  private boolean isFinished() {
    List<Stage> passing = verdicts.stream().filter(Verdict::passed).map(Verdict::stage).toList();
    return last.course().track(last.track()).stream()
            .allMatch(stage -> passing.contains(stage) || Variants.whyImpossible(stage).isPresent())
        && last.course()
            .text(Places.WITHHELD)
            .lines()
            .noneMatch(line -> line.endsWith(" " + last.track()));
  }

  private String finished() {
    return Colour.GREEN.on("You have finished the " + last.track() + " track.");
  }

  private String skipped(List<Stage> among) {
    return verdicts.stream()
        .filter(it -> it.skipped() && among.contains(it.stage()))
        .map(it -> it.stage().number() + " (" + it.id() + ")")
        .collect(joining(", "));
  }

  private String run() {
    return command().isEmpty()
        ? ""
        : lines(row("Run it", command()), row("Show it", command() + " --jar"));
  }

  /** Empty, if the track has no program to run. */
  private String command() {
    Course course = last.course();
    String track = (last.isTesting() ? last.subject() : last).track();
    return course.track(track).stream().anyMatch(Stage::hasMain)
        ? Screen.KATA + " run --track " + track
        : "";
  }

  /** The course's words; or else the track that follows. */
  private String next() {
    List<String> tracks = last.course().tracks();
    String following =
        tracks.stream()
            .skip(tracks.indexOf(last.track()) + 1L)
            .findFirst()
            .map(name -> Screen.KATA + " --track " + name)
            .orElse("");
    String own = said("next", "Next");
    return own.isEmpty() ? row("Next", following) : own;
  }

  /** Without the lines that lead to a track which this copy does not have. */
  private String said(String key, String label) {
    return row(
        label,
        DataFile.parse(last.course().text("course/tracks/" + last.track() + ".txt"))
            .values(key)
            .stream()
            .filter(
                line ->
                    !line.contains("--track ")
                        || last.course().tracks().contains(line.replaceAll(".*--track ", "")))
            .collect(joining("\n"))
            .replace("./kata", Screen.KATA));
  }

  private static String row(String label, String text) {
    return text.isEmpty()
        ? ""
        : Colour.CYAN.on(label)
            + " ".repeat(LABEL - label.length())
            + Text.wrap(text, Text.WIDTH - LABEL).replace("\n", "\n" + " ".repeat(LABEL));
  }

  private static String lines(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining("\n"));
  }
}

package coach.verdict;

import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Stage;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the learner reads: how far they are, and the first stage that does not pass. */
public record Screen(List<Stage> chosen, List<Verdict> verdicts) {
  /** The launch script, as it is typed on this system. */
  public static final String KATA = File.separatorChar == '\\' ? ".\\kata" : "./kata";

  public Optional<Verdict> current() {
    return verdicts.stream().filter(verdict -> !verdict.passed()).findFirst();
  }

  public String text() {
    Stream<String> parts =
        current().isEmpty()
            ? Stream.of(heading(), body())
            : Stream.of(cheer(), heading(), body(), Text.prefix("  ", pointers()));
    return parts.filter(part -> !part.isEmpty()).collect(joining("\n\n")) + "\n";
  }

  public String heading() {
    Stage stage = current().map(Verdict::stage).orElse(chosen.get(chosen.size() - 1));
    List<Stage> track = chosen.stream().filter(each -> each.track().equals(stage.track())).toList();
    String bar = track.stream().map(each -> passed(each) ? "#" : ".").collect(joining());
    long done = track.stream().filter(this::passed).count();
    String title = current().isPresent() ? stage.title() : "Done!";
    return "[" + bar + "] " + stage.track() + " " + done + "/" + track.size() + "   " + title;
  }

  public String body() {
    return Text.prefix("  ", current().map(Screen::bodyOf).orElseGet(this::ending));
  }

  private static String bodyOf(Verdict verdict) {
    return (verdict.status() == Status.TODO ? "Your next step:\n" : "") + verdict.message();
  }

  /** Celebrates the track that was just finished, until the next one is begun. */
  public String cheer() {
    Verdict next = current().orElse(null);
    int index = next == null || next.status() != Status.TODO ? 0 : chosen.indexOf(next.stage());
    if (index == 0 || chosen.get(index - 1).track().equals(chosen.get(index).track())) {
      return "";
    }
    return cheer(chosen.get(index - 1).track());
  }

  private String cheer(String track) {
    return Course.track(track).stream().allMatch(this::passed)
        ? "You have finished the "
            + track
            + " track. Well done!\n"
            + "Play the game that you wrote:  "
            + KATA
            + " play --mine --track "
            + track
        : "";
  }

  private String ending() {
    String files =
        chosen.stream()
            .map(stage -> "  " + Stage.SOURCE_ROOT + stage.file())
            .distinct()
            .collect(joining("\n"));
    String passes =
        chosen.size() == 1
            ? chosen.get(0).title() + " passes."
            : "All " + chosen.size() + " stages pass.";
    String cheer = cheer(chosen.get(chosen.size() - 1).track());
    return (passes + "\n\n" + cheer).strip() + "\n\nTo hand in:\n" + files;
  }

  /** What to try, edit and read next. */
  public String pointers() {
    Verdict verdict = current().orElseThrow();
    // Without a stage, these commands take the first of the whole course that does not pass.
    String stage =
        chosen.indexOf(verdict.stage()) + 1 == verdict.stage().number() ? "" : " " + verdict.id();
    List<String> lines = new ArrayList<>();
    Example example = verdict.finding().example();
    if (example != null) {
      String start = "Try it   " + KATA + " shell" + stage + ", then";
      boolean fits = start.length() + example.call().length() + 2 <= Text.WIDTH;
      lines.add(start + (fits ? "  " : "\n         ") + example.call());
    }
    lines.add(
        "Edit     " + Stage.SOURCE_ROOT + verdict.place().file() + ":" + verdict.place().line());
    lines.add("Read     " + verdict.stage().lessonFile());
    lines.add("Stuck?   " + KATA + " hint" + stage);
    return String.join("\n", lines);
  }

  private boolean passed(Stage stage) {
    return verdicts.stream()
        .anyMatch(verdict -> verdict.passed() && verdict.id().equals(stage.id()));
  }
}

package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Status;
import coach.result.Verdict;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the learner reads: how far they are, and the first stage that does not pass.
 *
 * @param notes problems that are no single stage's
 */
public record Screen(List<Stage> chosen, List<Verdict> verdicts, List<Failure> notes) {
  /** The launch script, as it is typed on this system. */
  public static final String KATA = File.separatorChar == '\\' ? ".\\kata" : "./kata";

  private static final int LABEL = 9;

  public Screen(List<Stage> chosen, List<Verdict> verdicts) {
    this(chosen, verdicts, List.of());
  }

  public Optional<Verdict> current() {
    return Verdict.current(verdicts.stream());
  }

  public String text() {
    return Colour.strip(coloured());
  }

  public String coloured() {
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
    return "["
        + Colour.GREEN.on(bar)
        + Colour.BOLD.on("] " + stage.track() + " " + done + "/" + track.size() + "   " + title);
  }

  public String body() {
    return Text.prefix("  ", current().map(Screen::bodyOf).orElseGet(this::ending) + aside());
  }

  /** A problem that the stage in view does not show. */
  private String aside() {
    Failure shown = current().map(Verdict::failure).orElse(null);
    return notes.stream()
        .filter(note -> !note.equals(shown))
        .findFirst()
        .map(note -> "\n\nApart from that:\n" + Message.of(note).coloured())
        .orElse("");
  }

  private static String bodyOf(Verdict verdict) {
    return (verdict.status() == Status.TODO ? "Your next step:\n" : "")
        + Message.of(verdict).coloured();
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
        ? Colour.GREEN.on("You have finished the " + track + " track. Well done!")
            + "\nPlay the game that you wrote:  "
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
    verdict
        .input()
        .filter(input -> !input.isSequence())
        .map(Input::toTry)
        .ifPresent(
            call -> {
              String start = KATA + " shell" + stage + ", then";
              boolean fits = LABEL + start.length() + call.length() + 2 <= Text.WIDTH;
              lines.add(pointer("Try it", start + (fits ? "  " : "\n" + " ".repeat(LABEL)) + call));
            });
    if (verdict.input().filter(Input::isSequence).isPresent()) {
      lines.add(pointer("Try it", KATA + " shell" + stage + ", then paste the lines above"));
    }
    lines.add(
        pointer("Edit", Stage.SOURCE_ROOT + verdict.place().file() + ":" + verdict.place().line()));
    lines.add(pointer("Read", verdict.stage().lessonFile()));
    lines.add(pointer("Stuck?", KATA + " hint" + stage));
    return String.join("\n", lines);
  }

  private static String pointer(String label, String text) {
    return Colour.CYAN.on(label) + " ".repeat(LABEL - label.length()) + text;
  }

  private boolean passed(Stage stage) {
    return verdicts.stream()
        .anyMatch(verdict -> verdict.passed() && verdict.id().equals(stage.id()));
  }
}

package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.Choice;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.result.Words;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the learner reads: how far they are, and the first stage that does not pass.
 *
 * @param notes problems that are no single stage's
 */
public record Screen(
    List<Stage> chosen, List<Verdict> verdicts, List<Failure> notes, Assignment assignment) {
  /** The launch script, as it is typed on this system. */
  public static final String KATA = File.separatorChar == '\\' ? ".\\kata" : "./kata";

  private static final int LABEL = 9;

  public Screen(List<Stage> chosen, List<Verdict> verdicts) {
    this(chosen, verdicts, List.of(), Assignment.none(chosen.get(0).course()));
  }

  public Optional<Verdict> current() {
    return Verdict.current(verdicts.stream());
  }

  /** The stage that was just finished, until the next one is begun. */
  public Optional<Verdict> lastPassed() {
    Verdict next = current().orElse(null);
    int index =
        next == null
            ? chosen.size()
            : next.status() == Status.TODO ? chosen.indexOf(next.stage()) : 0;
    return verdicts.stream()
        .filter(
            verdict ->
                index > 0 && verdict.passed() && verdict.stage().equals(chosen.get(index - 1)))
        .findFirst();
  }

  public String text() {
    return Colour.strip(coloured());
  }

  public String coloured() {
    String pointers =
        current().map(verdict -> Text.prefix("  ", places() + "\n" + help(verdict))).orElse("");
    return paragraphs(cheer(), heading(), body(), pointers) + "\n";
  }

  public String heading() {
    Stage stage = current().map(Verdict::stage).orElse(chosen.get(chosen.size() - 1));
    List<Stage> track = chosen.stream().filter(each -> each.track().equals(stage.track())).toList();
    String bar = track.stream().map(each -> passed(each) ? "#" : ".").collect(joining());
    long done = track.stream().filter(this::passed).count();
    String title = current().isPresent() ? stage.title() : "Done!";
    String set =
        current().isEmpty() || assignment.summary().isEmpty()
            ? ""
            : Text.wrap(Text.safe(assignment.summary())) + "\n";
    return set
        + "["
        + Colour.GREEN.on(bar)
        + Colour.BOLD.on("] " + stage.track() + " " + done + "/" + track.size() + "   " + title);
  }

  public String body() {
    String main =
        current()
            .map(
                verdict ->
                    (verdict.status() == Status.TODO ? "Your next step:\n" : "")
                        + Message.of(verdict).coloured())
            .orElseGet(this::ending);
    Failure shown = current().map(Verdict::failure).orElse(null);
    String aside =
        notes.stream()
            .filter(note -> !note.equals(shown))
            .findFirst()
            .map(note -> "Apart from that:\n" + Message.of(note).coloured())
            .orElse("");
    return Text.prefix("  ", paragraphs(main, aside));
  }

  /**
   * Celebrates the stage or the track that was just finished, with at most one remark on its code.
   */
  public String cheer() {
    Verdict last = lastPassed().orElse(null);
    if (last == null) {
      return "";
    }
    Stage stage = last.stage();
    String others =
        stage.course().hasAnswers() && !stage.isProgram()
            ? " Other ways: " + KATA + " solution " + stage.number()
            : "";
    String cheer = stage.title() + " passes. Well done!";
    String passes =
        Colour.GREEN.on(cheer) + ((cheer + others).length() > 80 ? "\n" + others.strip() : others);
    String remark =
        last.remarks().stream()
            .findFirst()
            .map(
                first ->
                    Text.wrap(
                        "If you like, a thought on "
                            + Words.line(first.place())
                            + ". "
                            + Text.safe(first.text())))
            .orElse("");
    boolean endsATrack =
        current().filter(next -> !next.stage().track().equals(stage.track())).isPresent();
    return Stream.of(
            last.skipped() ? "" : passes,
            remark,
            endsATrack ? new Ending(stage, verdicts).brief() : "")
        .filter(part -> !part.isEmpty())
        .collect(joining("\n"));
  }

  private String ending() {
    String files =
        chosen.stream()
            .map(
                stage ->
                    "  "
                        + (stage.isProgram()
                            ? Sources.folderOf(Stage.path(stage.file())) + "*.java"
                            : Stage.path(stage.file())))
            .distinct()
            .collect(joining("\n"));
    String passes =
        chosen.size() == 1
            ? chosen.get(0).title() + " passes."
            : (chosen.size() == 2 ? "Both" : "All " + chosen.size()) + " stages pass.";
    return paragraphs(
        passes,
        new Ending(chosen.get(chosen.size() - 1), verdicts).full(),
        Text.wrap(Text.safe(assignment.done(chosen))),
        "To hand in:\n" + files);
  }

  /** What to try, edit and read next. */
  public String places() {
    Verdict verdict = current().orElseThrow();
    List<String> lines = new ArrayList<>();
    verdict
        .input()
        .ifPresent(
            input -> {
              if (input.isRun()) {
                lines.add(
                    pointer(
                        "Try it",
                        KATA
                            + " run"
                            + (verdict.stage().isProgram()
                                ? " --track " + verdict.stage().track()
                                : named(verdict))));
                return;
              }
              String start = KATA + " shell" + named(verdict) + ", then";
              String call = input.isSequence() ? "paste the lines above" : input.toTry();
              boolean fits = LABEL + start.length() + call.length() + 2 <= Text.WIDTH;
              lines.add(
                  pointer(
                      "Try it",
                      start
                          + (input.isSequence() ? " " : fits ? "  " : "\n" + " ".repeat(LABEL))
                          + call));
            });
    lines.add(pointer("Edit", Stage.path(verdict.place().file()) + ":" + verdict.place().line()));
    lines.add(
        pointer(
            "Read",
            (verdict.stage().number() == 1
                        && verdict.status() == Status.TODO
                        && verdict.stage().course().files().has("features/start.md")
                    ? "features/start.md, then "
                    : "")
                + verdict.stage().lessonToRead()));
    if (verdict.isRestorable()) {
      String restore = KATA + " restore " + verdict.stage().number();
      lines.add(
          pointer("Go back", "It passed before: " + restore + " (--diff shows what changed)"));
    }
    return String.join("\n", lines);
  }

  private String help(Verdict verdict) {
    String hint = KATA + " hint" + named(verdict);
    String trace = KATA + " trace" + named(verdict);
    Failure failure = verdict.failure();
    if (failure != null && failure.origin().isPresent()) {
      return pointer("Stuck?", trace + (verdict.stage().hints().isEmpty() ? "" : ", or " + hint));
    }
    boolean mustCompile =
        failure != null
            && failure.symptom() instanceof Symptom.DoesNotCompile
            && !verdict.stage().isTesting();
    return pointer("Stuck?", hint + (mustCompile ? ". Once it compiles, " + trace : ""));
  }

  /**
   * Without a stage, a command takes the first that does not pass, of the assignment or the course.
   */
  private String named(Verdict verdict) {
    int index = chosen.indexOf(verdict.stage());
    boolean isFirst =
        Collections.indexOfSubList(assignment.stages(Choice.of("")), chosen.subList(0, index + 1))
            == 0;
    return isFirst ? "" : " " + verdict.id();
  }

  private static String pointer(String label, String text) {
    return Colour.CYAN.on(label) + " ".repeat(LABEL - label.length()) + text;
  }

  private static String paragraphs(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining("\n\n"));
  }

  private boolean passed(Stage stage) {
    return verdicts.stream()
        .anyMatch(verdict -> verdict.passed() && verdict.id().equals(stage.id()));
  }
}

package coach.grade;

import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.course.Text;
import coach.result.Edit;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Place;
import coach.result.Remark;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Trace;
import coach.result.Verdict;
import coach.result.Words;
import coach.screen.Colour;
import coach.screen.Message;
import coach.screen.TraceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A verdict, put into words. A part that there is nothing to say of is "".
 *
 * @param pinpointed whether there is evidence that the fault is in the line of {@code place}
 * @param from the first line to show: that one, or else the first of its member; or 0
 * @param edit what puts it right, which is for the instructor alone
 * @param isHidden whether what fails is a test that learners do not have
 * @param waitsFor earlier stages: those that carry it, or without which it cannot be judged
 * @param mistake null unless the stage has a fault of its own
 */
public record StageFeedback(
    Stage stage,
    Status status,
    boolean skipped,
    boolean isHidden,
    String message,
    @Nullable String cause,
    Place place,
    boolean pinpointed,
    int from,
    int to,
    String trace,
    String edit,
    List<Remark> remarks,
    List<Stage> waitsFor,
    @Nullable Mistake mistake) {
  /**
   * A failure, as it can be shown to a class.
   *
   * @param keys two failures that have one of these in common are one mistake
   * @param picture null if the input has none
   */
  public record Mistake(
      List<String> keys, String cause, Input.@Nullable Picture picture, String details) {}

  static StageFeedback unread(Stage stage, String why) {
    Failure note = Failure.note(why);
    return of(Verdict.of(stage, Status.TODO).with(note), Message.of(note), List.of());
  }

  static StageFeedback of(Verdict verdict, Message message, List<MemberSpan> members) {
    Failure failure = verdict.failure();
    int line = verdict.place().line();
    Optional<MemberSpan> member = MemberSpan.around(members, line);
    Trace trace = failure == null ? null : failure.trace();
    Edit edit = failure == null ? null : failure.edit();
    boolean isOwnFault = verdict.status() == Status.FAILED && verdict.waitsFor().isEmpty();
    return new StageFeedback(
        verdict.stage(),
        verdict.status(),
        verdict.skipped(),
        verdict.isHidden(),
        message.text(),
        verdict.cause(),
        verdict.place(),
        verdict.isPinpointed(),
        verdict.isPinpointed() ? line : member.map(MemberSpan::firstLine).orElse(0),
        verdict.isPinpointed() ? line : member.map(MemberSpan::lastLine).orElse(0),
        trace == null ? "" : Colour.strip(TraceText.of(trace)),
        edit == null ? "" : inWords(edit),
        verdict.remarks(),
        verdict.waitsFor(),
        isOwnFault && failure != null ? mistake(verdict, failure, message) : null);
  }

  private static String inWords(Edit edit) {
    return "It passes with this change to "
        + Text.safe(edit.place().mention())
        + ":\n"
        + Stream.of(
                Text.prefix("- ", Text.safe(edit.before().strip())),
                Text.prefix("+ ", Text.safe(edit.after().strip())))
            .filter(side -> !side.isEmpty())
            .collect(joining("\n"));
  }

  private static Mistake mistake(Verdict verdict, Failure failure, Message message) {
    Words words = failure.cause() == null ? Words.of(Message.headline(failure)) : failure.cause();
    // A mistake that stops a whole file from compiling fails many stages, but is one mistake.
    String where = failure.input().isEmpty() ? verdict.place().file() : verdict.id();
    List<String> keys =
        new ArrayList<>(
            List.of(words.kind().isEmpty() ? where + words.withoutPlaces() : words.kind()));
    // However it is worded, code that gives the same wrong answers has the same mistake.
    if (failure.symptom() instanceof Symptom.WrongAnswer wrong && wrong.wrong() < wrong.tried()) {
      keys.add(verdict.id() + wrong.origin() + wrong.comparison().actual() + wrong.wrong());
    }
    return new Mistake(
        keys,
        words.toString(),
        failure
            .input()
            .filter(Input::isPictured)
            .map(Input::picture)
            .filter(it -> !it.rows().isEmpty())
            .orElse(null),
        message
            .only(
                failure.input().filter(Input::isRun).isPresent()
                    ? Message.Role.PICTURE
                    : Message.Role.DETAIL,
                Message.Role.DETAIL,
                Message.Role.QUOTE)
            .text());
  }

  public String id() {
    return stage.id();
  }

  /** The same, but of a hidden test it says only that one fails. */
  StageFeedback keepingSecrets() {
    return isHidden
        ? new StageFeedback(
            stage,
            status,
            skipped,
            true,
            Text.wrap(
                Message.HIDDEN
                    + " Read the lesson again, for a case that your code does not handle."),
            null,
            new Place(stage.file(), 1),
            false,
            0,
            0,
            "",
            "",
            remarks,
            waitsFor,
            null)
        : this;
  }

  /** Whether it fails on top of an earlier stage that nothing could stand in for. */
  public boolean isUnjudged() {
    return status == Status.FAILED && !waitsFor.isEmpty();
  }

  /** The status, or "skipped". */
  public String standing() {
    return skipped ? "skipped" : status.label();
  }
}

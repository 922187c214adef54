package coach.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One row as it ran: what happened on it, and the calls that it made. */
final class Step implements Happening {
  private static final int MOST_NOTES = 40;
  private static final int MOST_PRINTED = 2_000;

  final Site.Line line;
  final List<Call> calls = new ArrayList<>();
  boolean isMarked;
  String moment = "";

  /** Whether it is the head of a loop, met again. */
  boolean comesRound;

  /** Whether the next part of its condition ran too. */
  boolean isContinued;

  /** Whether any of its text was printed by a call that is not followed. */
  boolean printsThroughCall;

  private final List<Note> notes = new ArrayList<>();
  private final StringBuilder printing = new StringBuilder();

  Step(Site.Line line) {
    this.line = line;
  }

  void print(String text) {
    printing.append(text, 0, Math.min(text.length(), MOST_PRINTED - printing.length()));
  }

  void add(Note note) {
    if (notes().size() == MOST_NOTES) {
      notes.remove(MOST_NOTES / 2);
    }
    notes.add(note);
  }

  void mark(String why) {
    isMarked = true;
    add(Note.plain("<- " + why));
  }

  /** Marks the time and not the line, which may be innocent. */
  void markMoment(String words) {
    isMarked = true;
    moment = words;
  }

  /** The list itself. What was printed in one go is one note. */
  List<Note> notes() {
    if (!printing.isEmpty() && notes.size() < MOST_NOTES) {
      notes.add(Note.printed(printing.toString()));
    }
    printing.setLength(0);
    return notes;
  }

  /** Takes back the last note if the next will say the same: "x = 3" needs no "f() gives 3". */
  void spare(String value) {
    if (!notes().isEmpty()) {
      Note last = notes.get(notes.size() - 1);
      boolean isBare = last.kind() == Note.Kind.OUTCOME && last.full().equals(value);
      boolean takesPicture = last.full().contains("\n") && !last.subject().contains("/");
      if (isBare
          || (last.kind() == Note.Kind.CALL
              && last.subject().equals(value)
              && !takesPicture
              && !isInASum(last))) {
        notes.remove(notes.size() - 1);
      }
    }
  }

  /** Then the two values are the same only by chance. */
  private boolean isInASum(Note call) {
    String name = call.brief().substring(0, call.brief().indexOf('(') + 1);
    return line.code()
        .matches(".*([-+*/%]=?|max\\(\\w+,|min\\(\\w+,) ?[\\w.]*" + Pattern.quote(name) + ".*");
  }

  @Override
  public Stream<Step> steps() {
    return Stream.concat(
        Stream.of(this), calls.stream().flatMap(call -> Happening.stepsOf(call.nodes)));
  }
}

package coach.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One row as it ran: what happened on it, and the calls that it made. */
final class Step implements Node {
  private static final int MOST_NOTES = 40;
  private static final int MOST_PRINTED = 2_000;

  final Site.Line line;
  final List<Call> calls = new ArrayList<>();
  boolean isMarked;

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
      if (isBare || (last.kind() == Note.Kind.CALL && last.subject().equals(value))) {
        notes.remove(notes.size() - 1);
      }
    }
  }

  @Override
  public Stream<Step> steps() {
    return Stream.concat(Stream.of(this), calls.stream().flatMap(call -> Node.stepsOf(call.nodes)));
  }
}

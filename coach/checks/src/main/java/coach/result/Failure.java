package coach.result;

import java.io.Serializable;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with some code, as data. Only {@code coach.screen} makes prose of it.
 *
 * @param cause why, where that is known
 * @param place where to edit: the faulty line if that is known, or else where the member begins
 * @param quote the faulty line, only where that rests on evidence
 * @param edit a change that is known to put it right
 * @param trace the failing run, if it was asked for
 */
public record Failure(
    Symptom symptom,
    @Nullable Words cause,
    @Nullable Place place,
    @Nullable Quote quote,
    @Nullable Edit edit,
    @Nullable Trace trace)
    implements Serializable {
  public static Failure of(Symptom symptom) {
    return new Failure(symptom, null, null, null, null, null);
  }

  /** Takes what {@link Words#of} takes. */
  public static Failure note(Object... words) {
    return of(new Symptom.Note(Words.of(words), null));
  }

  /** Takes text or {@link Words}; or null, for no cause. */
  public Failure because(@Nullable Object why) {
    return new Failure(symptom, why == null ? null : Words.of(why), place, quote, edit, trace);
  }

  public Failure showing(Symptom other) {
    return new Failure(other, cause, place, quote, edit, trace);
  }

  public Failure at(@Nullable Place where) {
    return new Failure(symptom, cause, where, null, edit, trace);
  }

  public Failure pinpointing(Quote line) {
    return new Failure(symptom, cause, line.place(), line, edit, trace);
  }

  public Failure mendedBy(Edit change) {
    return new Failure(symptom, cause, place, quote, change, trace);
  }

  public Failure traced(Trace run) {
    return new Failure(symptom, cause, place, quote, edit, run);
  }

  public boolean isPinpointed() {
    return quote != null;
  }

  /** Empty if nothing ran. */
  public Optional<Origin> origin() {
    return symptom instanceof Symptom.Ran ran ? Optional.of(ran.origin()) : Optional.empty();
  }

  public Optional<Input> input() {
    return symptom instanceof Symptom.WrongAnswer wrong
        ? Optional.of(wrong.input())
        : Optional.empty();
  }

  /** Whether the code ran, and gave this kind of thing. */
  public boolean is(Value.Kind kind) {
    return symptom instanceof Symptom.Ran ran && ran.comparison().is(kind);
  }

  /** What the code gave, if it ran. */
  public Optional<Value> actual() {
    return symptom instanceof Symptom.Ran ran
        ? Optional.ofNullable(ran.comparison().actual())
        : Optional.empty();
  }

  /** Whether the code threw, or had to be stopped. */
  public boolean broke() {
    return is(Value.Kind.THROWN) || is(Value.Kind.STOPPED);
  }

  public boolean wasCutShort() {
    return actual().filter(Value::isCutShort).isPresent();
  }

  /** The same failure, for where the code is shown under other line numbers. */
  public Failure moved(UnaryOperator<Place> move) {
    Symptom moved = symptom;
    if (symptom instanceof Symptom.DoesNotCompile error) {
      moved = new Symptom.DoesNotCompile(move.apply(error.place()), error.javaSays());
    } else if (symptom instanceof Symptom.Note note) {
      moved = new Symptom.Note(note.words().moved(move), note.comparison());
    }
    return new Failure(
        moved,
        cause == null ? null : cause.moved(move),
        place == null ? null : move.apply(place),
        quote == null ? null : new Quote(move.apply(quote.place()), quote.code(), quote.column()),
        edit == null ? null : new Edit(move.apply(edit.place()), edit.before(), edit.after()),
        trace);
  }
}

package coach.check;

import coach.result.Comparison;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Thrown by a rule to say that one answer is wrong. Only the one that is shown is put in words. */
public final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Supplier<Comparison> comparison;
  private final transient Supplier<@Nullable String> why;

  private Mismatch(Supplier<Comparison> comparison, Supplier<@Nullable String> why) {
    super(null, null, false, false);
    this.comparison = comparison;
    this.why = why;
  }

  public static Mismatch of(@Nullable Object expected, @Nullable Object given) {
    return new Mismatch(
        () -> Comparison.of(Values.of(expected), Values.of(given)),
        () -> Values.difference(expected, given));
  }

  /** The reason must be true of this input. */
  public Mismatch because(String reason) {
    return new Mismatch(comparison, () -> reason);
  }

  /** Says when or where the two were compared. */
  public Mismatch after(String context) {
    return changed(
        old ->
            new Comparison(
                context, old.expected(), old.actual(), old.after(), old.entry(), old.wrong()));
  }

  /** Says after which typed line, from 1, a dialogue went astray. */
  public Mismatch atEntry(int entry) {
    return changed(
        old ->
            new Comparison(
                old.before(), old.expected(), old.actual(), old.after(), entry, old.wrong()));
  }

  /** Says that what went wrong is something other than the answer. */
  public Mismatch being(Comparison.Wrong wrong) {
    return changed(
        old ->
            new Comparison(
                old.before(), old.expected(), old.actual(), old.after(), old.entry(), wrong));
  }

  /** Shows what follows from the wrong answer. */
  public Mismatch leadingTo(Supplier<String> sequel) {
    return changed(
        old ->
            new Comparison(
                old.before(),
                old.expected(),
                old.actual(),
                sequel.get(),
                old.entry(),
                old.wrong()));
  }

  private Mismatch changed(UnaryOperator<Comparison> change) {
    return new Mismatch(() -> change.apply(comparison.get()), why);
  }

  public Comparison comparison() {
    return comparison.get();
  }

  public @Nullable String why() {
    return why.get();
  }
}

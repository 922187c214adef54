package coach.check;

import coach.verdict.Text;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Thrown by a rule to say that one answer is wrong. Only the one that is shown is put in words. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Supplier<String> detail;
  private final transient Supplier<@Nullable String> why;

  /** The detail sets what was expected against what came. The reason is true of this input. */
  public Fault(Supplier<String> detail, Supplier<@Nullable String> why) {
    super(null, null, false, false);
    this.detail = detail;
    this.why = why;
  }

  public static Fault of(@Nullable Object expected, @Nullable Object given) {
    return new Fault(
        () -> Values.contrast(expected, given), () -> Values.difference(expected, given));
  }

  public Fault because(String reason) {
    return new Fault(detail, () -> reason);
  }

  public Fault after(String context) {
    return new Fault(() -> Text.wrap(context) + "\n" + detail.get(), why);
  }

  public String detail() {
    return detail.get();
  }

  public @Nullable String why() {
    return why.get();
  }
}

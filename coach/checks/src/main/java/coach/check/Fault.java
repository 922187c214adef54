package coach.check;

import coach.result.Comparison;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The earlier name of {@link Mismatch}, for stages that instructors have added.
 *
 * @deprecated use {@link Mismatch}
 */
@Deprecated
public final class Fault extends Mismatch {
  private static final long serialVersionUID = 1;

  public Fault(Supplier<String> detail, Supplier<@Nullable String> why) {
    super(() -> Comparison.told(detail.get()), why);
  }

  private Fault(Mismatch same) {
    super(same::comparison, same::why);
  }

  public static Fault of(@Nullable Object expected, @Nullable Object given) {
    return new Fault(Mismatch.of(expected, given));
  }

  @Override
  public Fault because(String reason) {
    return new Fault(super.because(reason));
  }

  @Override
  public Fault after(String context) {
    return new Fault(super.after(context));
  }
}

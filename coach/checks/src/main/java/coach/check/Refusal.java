package coach.check;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An {@code IllegalArgumentException}, as an answer that a method may be expected to give. */
public record Refusal(@Nullable String message) {
  /** The call's value, or its refusal. An exception from inside the JDK is not a refusal. */
  public static @Nullable Object or(Supplier<?> call) {
    try {
      return call.get();
    } catch (NumberFormatException e) {
      if (e.getStackTrace().length == 0
          || e.getStackTrace()[0].getClassName().startsWith("java.")) {
        throw e;
      }
      return new Refusal(e.getMessage());
    } catch (IllegalArgumentException e) {
      return new Refusal(e.getMessage());
    }
  }

  @Override
  public String toString() {
    return "IllegalArgumentException(" + (message == null ? "" : Values.show(message)) + ")";
  }
}

package coach.check;

import coach.sandbox.Sandbox;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An {@code IllegalArgumentException}, as an answer that a method may be expected to give. */
public record Refusal(@Nullable String message) {
  /** The call's value, or its refusal. An exception from inside the JDK is not a refusal. */
  public static @Nullable Object or(Supplier<?> call) {
    return or((same, unused) -> same.get(), call, call);
  }

  /** The same for a call that is made very often, and so is not to be a new lambda each time. */
  public static <A, B> @Nullable Object or(BiFunction<A, B, ?> call, A first, B second) {
    Sandbox sandbox = Sandbox.current();
    sandbox.expectRefusal(true);
    try {
      return call.apply(first, second);
    } catch (NumberFormatException e) {
      if (e.getStackTrace().length == 0
          || e.getStackTrace()[0].getClassName().startsWith("java.")) {
        throw e;
      }
      return new Refusal(e.getMessage());
    } catch (IllegalArgumentException e) {
      return new Refusal(e.getMessage());
    } finally {
      sandbox.expectRefusal(false);
    }
  }

  /** Written out, because a record's own is slow until it has been optimised. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Refusal refusal && Objects.equals(message, refusal.message);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(message);
  }

  @Override
  public String toString() {
    return "IllegalArgumentException(" + (message == null ? "" : Values.show(message)) + ")";
  }
}

package coach.sandbox;

import org.jspecify.annotations.Nullable;

/** What came of one metered call: a value, or something thrown. */
public record Outcome(@Nullable Object value, @Nullable Throwable thrown, long steps) {}

package coach.engine;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A worker's answer.
 *
 * @param result null if the job was cancelled
 * @param spoiled whether the worker must be replaced before it is asked again
 */
record Reply(@Nullable Serializable result, boolean spoiled) implements Serializable {}

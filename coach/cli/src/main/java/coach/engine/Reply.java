package coach.engine;

import coach.sandbox.Footprint;
import coach.verdict.Finding;
import coach.verdict.Verdict;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A worker's answer.
 *
 * @param ran the code that the judge ran, if it passed
 * @param spoiled whether the worker must be replaced before it is asked again
 */
record Reply(Verdict verdict, List<Finding> notes, @Nullable Footprint ran, boolean spoiled)
    implements Serializable {}

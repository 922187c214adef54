package coach.edits;

import coach.result.Failure;
import coach.source.Sources;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What came of a search.
 *
 * @param failure with its line and edit, if one line is to blame; or else as it was
 * @param mended sources that pass the stage, if any were found: also when no one line is to blame
 */
public record Finding(Failure failure, @Nullable Sources mended) implements Serializable {}

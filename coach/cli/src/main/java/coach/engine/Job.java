package coach.engine;

import coach.source.Sources;
import java.io.Serializable;
import java.util.List;

/**
 * What a worker is asked: the verdict of one stage.
 *
 * @param replaced ids of the stages whose members the reference's are to replace first
 */
record Job(String stage, Sources sources, List<String> replaced, int release)
    implements Serializable {}

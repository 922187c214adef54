package coach.engine;

import coach.sandbox.Footprint;
import coach.source.Sources;
import java.io.Serializable;
import java.util.List;

/**
 * What a worker is asked: the verdict of one stage.
 *
 * @param replaced ids of the stages whose members the reference's are to replace first
 * @param passed code that has passed this stage, of which this worker has not been told yet
 */
record Job(
    String stage, Sources sources, List<String> replaced, int release, List<Footprint> passed)
    implements Serializable {
  Job(String stage, Sources sources, List<String> replaced, int release) {
    this(stage, sources, replaced, release, List.of());
  }

  Job knowing(List<Footprint> news) {
    return new Job(stage, sources, replaced, release, news);
  }
}

package coach.trace;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.TraceJob;
import coach.engine.Verdicts;
import coach.proof.Trials;
import coach.result.Status;
import coach.result.Trace;
import coach.result.Verdict;
import coach.screen.Colour;
import coach.screen.TraceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Traces code whose other stages are the reference's, and so are known to pass. */
final class Traces {
  private Traces() {}

  static Trace of(Sources sources, String id) {
    Stage stage = COURSE.find(id);
    Verdicts verdicts = Trials.ENGINE.verdictsOn(sources);
    Function<Stage, Verdict> standing =
        each -> each.equals(stage) ? verdicts.asItStands(each) : Verdict.of(each, Status.PASSED);
    return TraceJob.ask(Trials.ENGINE, verdicts.neededFor(stage), stage, standing).orElseThrow();
  }

  /** Also holds the text to the size of two screens. */
  static String text(Sources sources, String id) {
    String text = Colour.strip(TraceText.of(of(sources, id))) + "\n";
    assertThat(text.lines())
        .hasSizeLessThanOrEqualTo(TraceText.MOST_LINES)
        .allMatch(line -> line.length() <= 80);
    return text;
  }

  static String ofBody(String id, String body) {
    return text(Trials.body(id, body), id);
  }

  /** With -Drewrite=true, the file is written first. */
  static void assertIs(String name, String text) throws IOException {
    Path file = Path.of("src/test/resources/traces", name + ".txt");
    if (Boolean.getBoolean("rewrite")) {
      Disk.write(file, text);
    }
    assertThat(text).isEqualTo(Files.readString(file));
  }
}

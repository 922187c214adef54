package coach.cli;

import coach.course.BadInput;
import coach.course.Stage;
import coach.grade.PointsFile;
import coach.grade.Scheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn verdicts into points. */
final class Marking {
  @Option(names = "--strict", description = "Give no points for a stage that is carried.")
  private boolean strict;

  @Option(names = "--out-of", paramLabel = "N", description = "Scale the total to N points.")
  private @Nullable String outOf;

  @Option(
      names = "--points",
      paramLabel = "FILE",
      description = "A CSV of stage,points. A stage that is not listed is worth one.")
  private @Nullable Path points;

  Scheme scheme(List<Stage> stages) throws IOException {
    return new Scheme(
        stages,
        points == null ? Map.of() : PointsFile.read(points),
        outOf == null ? null : Scheme.parseOutOf(outOf),
        strict);
  }

  boolean isGiven() {
    return strict || outOf != null || points != null;
  }

  /** Refuses to write where the points file, or one of these other inputs, would be lost. */
  void mustSpare(Path out, @Nullable Path... inputs) throws IOException {
    List<Path> all =
        Stream.concat(Stream.of(inputs), Stream.ofNullable(points))
            .filter(Objects::nonNull)
            .toList();
    for (Path input : all) {
      if (Files.isDirectory(out) || Files.isRegularFile(out)) {
        if (input.toRealPath().startsWith(out.toRealPath())) {
          throw new BadInput(
              "Writing to " + out + " could replace your " + input + ": choose another place.");
        }
      }
    }
  }
}

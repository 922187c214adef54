package coach.cli;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Points;
import coach.grade.PointsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn verdicts into points, and say how much is said of them. */
final class PointOptions {
  @Option(names = "--strict", description = "Give no points for a stage that is carried.")
  private boolean strict;

  @Option(names = "--no-strict", description = "Give them, whatever the assignment says.")
  private boolean lenient;

  @Option(names = "--out-of", paramLabel = "N", description = "Scale the total to N points.")
  private @Nullable String outOf;

  @Option(
      names = "--points",
      paramLabel = "FILE",
      description = "A CSV of stage,points. A stage that is not listed is worth one.")
  private @Nullable Path points;

  /** The assignment, with each flag that was given in the place of its key. */
  Assignment assignment(Chosen chosen) throws IOException {
    Assignment set = chosen.assignment();
    return new Assignment(
        set.course(),
        set.name(),
        chosen.choice().isEmpty() ? set.asked() : chosen.choice().typed(),
        chosen.stages(),
        points == null ? set.points() : PointsFile.read(set.course(), points),
        outOf == null ? set.outOf() : Points.outOf("--out-of", outOf),
        set.due(),
        set.late(),
        chosen.releaseAskedFor(),
        strict || (set.strict() && !lenient));
  }

  boolean isGiven() {
    return strict || lenient || outOf != null || points != null;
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

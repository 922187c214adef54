package coach.classroom;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Stage;
import coach.grade.Attempt;
import coach.report.Draft;
import coach.report.GradesFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a results folder's marks were worked out from.
 *
 * @param decisions the folder's copy of that file, if it was given one
 * @param gradebook the same for the gradebook
 */
public record StoredClass(
    Assignment assignment,
    Options options,
    List<Attempt> attempts,
    @Nullable Path decisions,
    @Nullable Path gradebook) {
  static final String FOLDER = ".kata-merge/";
  static final int VERSION = 3;
  private static final String OPTIONS = FOLDER + "options.json";
  private static final String ATTEMPTS = FOLDER + "attempts.json";
  private static final String DECISIONS = FOLDER + "decisions.csv";
  private static final String GRADEBOOK = FOLDER + "gradebook.csv";

  /**
   * Those of a run that are in none of its files.
   *
   * @param version of the folder's format. The second format wrote 1, and the first has no options
   * @param asked how the stages were chosen, as that was typed; null in earlier formats
   * @param stages their ids, which stay the same when the course is numbered anew
   */
  public record Options(
      int version,
      boolean isDetailed,
      String column,
      boolean keepsGrades,
      @Nullable String asked,
      @Nullable List<String> stages) {
    Options(int version, boolean isDetailed, String column, boolean keepsGrades) {
      this(version, isDetailed, column, keepsGrades, null, null);
    }
  }

  /** Empty for a folder that holds no results. One in an earlier format is migrated. */
  public static Optional<StoredClass> in(Course course, ResultsFolder results) throws IOException {
    Path folder = results.path();
    ContentStore store = new ContentStore(course, results);
    if (!Files.exists(folder.resolve(OPTIONS))) {
      return Files.exists(folder.resolve(GradesFile.NAME))
          ? Optional.of(new FirstFormat(course, folder).migrated(store))
          : Optional.empty();
    }
    Options options =
        ContentStore.GSON.fromJson(Files.readString(folder.resolve(OPTIONS)), Options.class);
    if (options.version() > VERSION) {
      throw new BadInput(
          folder + " was written by a newer kata: grade with that, or choose another --out.");
    }
    List<Attempt> attempts =
        options.version() < VERSION
            ? SecondFormat.attempts(folder, store)
            : List.of(
                ContentStore.GSON.fromJson(
                    Files.readString(folder.resolve(ATTEMPTS)), Attempt[].class));
    return Optional.of(
        new StoredClass(
            Assignment.in(course, folder.resolve(FOLDER))
                .meaning(
                    requireNonNullElse(options.asked(), "?"),
                    requireNonNullElse(options.stages(), List.of())),
            options,
            attempts,
            ifThere(folder.resolve(DECISIONS)),
            ifThere(folder.resolve(GRADEBOOK))));
  }

  static @Nullable Path ifThere(Path file) {
    return Files.exists(file) ? file : null;
  }

  boolean isInFirstFormat() {
    return options.version() == 0;
  }

  /**
   * Stops a regrade whose choice of stages is as it was, and has come to mean more of them. Where
   * the folder does not tell how it was typed, that is any choice which names no numbers.
   */
  void mustNotGrowInto(Assignment now, boolean isMerge) {
    List<Stage> before = assignment.stages();
    List<Stage> more = now.stages().stream().filter(stage -> !before.contains(stage)).toList();
    boolean isSameChoice =
        options.asked() == null
            ? !now.asked().matches(".*\\d.*")
                && now.stages().containsAll(before)
                && (isMerge || assignment.name().equals(now.name()))
            : now.asked().equals(options.asked());
    if (isSameChoice && !more.isEmpty()) {
      throw new BadInput(
          (now.asked().isEmpty() ? "The whole course" : "The choice \"" + now.asked() + "\"")
              + " now also means "
              + more.stream().limit(5).map(Stage::mention).collect(joining(", "))
              + (more.size() > 5 ? " and more" : "")
              + ", which these results did not count, so nothing was graded. To grade as before, write stages: "
              + Choice.listing(before)
              + ". To count more, write stages: "
              + (now.asked().equals(Choice.listing(now.stages()))
                  ? now.asked() + ", " + more.get(0).id()
                  : Choice.listing(now.stages()))
              + ".");
    }
  }

  /** Whether these results are for the same stages, under the same name. */
  boolean isFor(Assignment other) {
    return assignment.stages().equals(other.stages())
        && (assignment.name().isEmpty() || assignment.name().equals(other.name()));
  }

  void writeTo(Draft draft) throws IOException {
    draft.write(FOLDER + Assignment.FILE, assignment.yaml());
    draft.write(OPTIONS, ContentStore.GSON.toJson(options));
    draft.write(
        ATTEMPTS,
        attempts.stream().map(ContentStore.GSON::toJson).collect(joining(",\n", "[\n", "\n]\n")));
    if (decisions != null) {
      draft.write(DECISIONS, file -> Files.copy(decisions, file));
    }
    if (gradebook != null) {
      draft.write(GRADEBOOK, file -> Files.copy(gradebook, file));
    }
  }
}

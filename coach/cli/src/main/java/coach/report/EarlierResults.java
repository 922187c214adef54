package coach.report;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Points;
import coach.course.Resources;
import coach.course.Stage;
import coach.grade.Scheme;
import coach.grade.ToGrade;
import coach.intake.Download;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What is already in a results folder: its students, and how they were graded. */
public final class EarlierResults {
  /** The folder in it that holds what only a later run needs. */
  static final String SAVED = ".kata-merge/";

  static final String OPTIONS = SAVED + "options.json";
  static final String ASSIGNMENT = SAVED + Assignment.FILE;
  static final String DECISIONS = SAVED + "decisions.csv";
  static final String GRADEBOOK = SAVED + "gradebook.csv";
  static final String STUDENTS = SAVED + "students/";

  /** Those of a run that are in none of its files. */
  public record Options(int version, boolean isDetailed, String column, boolean keepsGrades) {}

  private final Path folder;
  private final List<List<String>> grades;
  private final Map<String, String> folders = new HashMap<>();
  private final Set<String> inFirstFormat = new HashSet<>();

  public EarlierResults(Path folder) throws IOException {
    this.folder = folder;
    Path file = folder.resolve(GradesFile.NAME);
    grades = Files.exists(file) ? GradesFile.read(file) : List.of();
  }

  public boolean exist() {
    return Files.exists(folder.resolve(Download.RESULTS_MARK));
  }

  /** Each student's score, as grades.csv has it. */
  public Map<String, String> scores() {
    Map<String, String> scores = new LinkedHashMap<>();
    grades.stream().skip(1).forEach(row -> scores.put(row.get(0), row.get(1)));
    return scores;
  }

  /** Of a folder in the first format, only the stages are known. */
  public Assignment assignment() {
    if (grades.isEmpty()) {
      throw new BadInput(
          folder + " has lost its grades.csv, so grade the whole class, without --merge.");
    } else if (file(ASSIGNMENT).isPresent()) {
      return Assignment.read(folder.resolve(ASSIGNMENT));
    }
    List<Stage> stages =
        grades.get(0).stream().skip(GradesFile.FIRST_COLUMNS.size()).map(Course::find).toList();
    return new Assignment("", stages, Map.of(), null, null, null, null, false);
  }

  public Options options() throws IOException {
    return file(OPTIONS).isEmpty()
        ? new Options(1, false, "", false)
        : Saved.GSON.fromJson(Files.readString(folder.resolve(OPTIONS)), Options.class);
  }

  public Optional<Path> decisions() {
    return file(DECISIONS);
  }

  /** As it was exported; or, in the first format, as it was filled in. */
  public Optional<Path> gradebook() {
    return file(GRADEBOOK).or(() -> file("gradebook.csv"));
  }

  private Optional<Path> file(String name) {
    return Optional.of(folder.resolve(name)).filter(Files::exists);
  }

  /**
   * Those who handed something in.
   *
   * @throws BadInput if they were not graded by this scheme, so that scores would not compare
   */
  public List<ToGrade> students(Scheme scheme) throws IOException {
    Scheme earlier = Scheme.of(assignment());
    if (!earlier.stages().equals(scheme.stages())) {
      throw unlike("on the stages " + Choice.listing(earlier.stages()));
    }
    List<ToGrade> students = new ArrayList<>();
    if (file(OPTIONS).isEmpty()) {
      FirstFormat old = new FirstFormat(folder, grades, scheme.stages());
      for (Supplier<Saved> each : old.students()) {
        students.add(remember(each));
      }
      if (!old.fits(scheme)) {
        throw unlike("with another --points, --out-of or --strict");
      }
    } else if (!weights(earlier).equals(weights(scheme)) || earlier.strict() != scheme.strict()) {
      throw unlike("with other points");
    } else if (Files.isDirectory(folder.resolve(STUDENTS))) {
      for (String name : Resources.filesUnder(folder.resolve(STUDENTS))) {
        students.add(
            remember(
                () -> Saved.GSON.fromJson(text(folder.resolve(STUDENTS + name)), Saved.class)));
      }
    }
    return students;
  }

  private static List<BigDecimal> weights(Scheme scheme) {
    return scheme.stages().stream()
        .map(each -> Points.rounded(scheme.worth(List.of(each))))
        .toList();
  }

  private BadInput unlike(String how) {
    return new BadInput(
        "The class in "
            + folder
            + " was graded "
            + how
            + ". Give the same as then, or grade the whole class without --merge.");
  }

  private ToGrade remember(Supplier<Saved> read) {
    Saved saved = read.get();
    folders.put(saved.student().name(), saved.folder());
    if (saved.isFirstFormat()) {
      inFirstFormat.add(saved.student().name());
    }
    return saved.toGrade(() -> read.get().work());
  }

  /** By name, for those that {@link #students} has given. */
  Map<String, String> folders() {
    return folders;
  }

  boolean isInFirstFormat(String student) {
    return inFirstFormat.contains(student);
  }

  static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

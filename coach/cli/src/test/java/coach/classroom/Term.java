package coach.classroom;

import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.Disk;
import coach.engine.Engine;
import coach.intake.Parcel;
import coach.proof.Trials;
import coach.report.GradesFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Grades a download as the command does, but on the warm engine. Two stages are set. */
public final class Term {
  public static final String SET = "stages: 3-4\nout-of: 10\n";

  public static final String DUE = SET + "due: 2026-03-27 23:59 Europe/Berlin\n";
  public static final String LATE = DUE + "late: {percent-a-day: 10, days: 3}\n";
  public static final String RIGHT =
      """
      package tictactoe.basics;

      public class TicTacToe {
        public static void move(String[] board, int index, String mark) {
          board[index] = mark;
        }

        public static boolean isPositionTaken(String[] board, int index) {
          return "X".equals(board[index]) || "O".equals(board[index]);
        }
      }
      """;

  public static final String HALF = RIGHT.replace(" || \"O\".equals(board[index])", "");

  private final Path folder;
  private String assignment = SET;
  private String decisions = "";
  private String gradebook = "";
  private boolean keepsGrades;
  private String column = "";
  private int downloads;
  private Engine engine = Trials.ENGINE;
  private GradingRun.Outcome outcome;

  public Term(Path folder) {
    this.folder = folder;
  }

  public Term assignment(String yaml) {
    assignment = yaml;
    return this;
  }

  public Term decisions(String csv) {
    decisions = csv;
    return this;
  }

  public Term gradebook(String csv) {
    return gradebook(csv, "", false);
  }

  public Term gradebook(String csv, String title, boolean keep) {
    gradebook = csv;
    column = title;
    keepsGrades = keep;
    return this;
  }

  /** Begins with a folder that a release wrote. */
  Term released(String name) throws IOException {
    try (ZipInputStream zip =
        new ZipInputStream(getClass().getResourceAsStream("/released/" + name))) {
      for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
        if (!file.isDirectory()) {
          Disk.write(out().resolve(file.getName()), zip.readAllBytes());
        }
      }
    }
    return this;
  }

  public Term on(Engine other) {
    engine = other;
    return this;
  }

  public Path out() {
    return folder.resolve("a/b/out");
  }

  public Term grade(Parcel parcel) throws IOException {
    return run(parcel, false);
  }

  public Term merge(Parcel parcel) throws IOException {
    return run(parcel, true);
  }

  public Term merge() throws IOException {
    return run(null, true);
  }

  /** The decisions and the gradebook are given to one run, as on a command line. */
  private Term run(Parcel parcel, boolean merge) throws IOException {
    Files.createDirectories(folder);
    GradingRun.Request request =
        new GradingRun.Request(
            parcel == null
                ? null
                : parcel.zipIn(Files.createDirectory(folder.resolve("download-" + downloads++))),
            Path.of("out"),
            merge,
            Assignment.read(
                engine.course(), Files.writeString(folder.resolve("week.yml"), assignment)),
            true,
            decisions.isEmpty() ? null : Files.writeString(folder.resolve("d.csv"), decisions),
            gradebook.isEmpty() ? null : Files.writeString(folder.resolve("export.csv"), gradebook),
            column,
            keepsGrades,
            true);
    decisions = "";
    gradebook = "";
    try (ResultsFolder results = new ResultsFolder(out())) {
      outcome =
          new GradingRun(results, StoredClass.in(engine.course(), results).orElse(null), request)
              .finish(List.of(engine), (done, all) -> {});
    }
    return this;
  }

  public GradingRun.Outcome outcome() {
    return outcome;
  }

  public List<String> notices() {
    return outcome.heading().notices();
  }

  /** Each with its answers, after a bar. */
  public List<String> questions() {
    return outcome.heading().questions().stream()
        .map(each -> each.text() + " | " + String.join(" | ", each.answers()))
        .toList();
  }

  public List<String> scores() throws IOException {
    return columns("student", "score");
  }

  /** A file of a Blackboard download, at a time in March such as 27-20-00-00. */
  public static String attempt(String student, String time, String file) {
    return "Lab_" + student + "_attempt_2026-03-" + time + "_" + file;
  }

  public String text(String file) throws IOException {
    return Files.readString(out().resolve(file));
  }

  /** Some columns of grades.csv: a text for each student, with a bar between the cells. */
  public List<String> columns(String... names) throws IOException {
    List<List<String>> rows = GradesFile.read(out().resolve("grades.csv"));
    return rows.stream()
        .skip(1)
        .map(
            row ->
                Stream.of(names)
                    .map(name -> row.get(rows.get(0).indexOf(name)))
                    .collect(joining("|")))
        .toList();
  }
}

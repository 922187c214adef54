package coach.grade;

import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.intake.Download;
import coach.intake.Parcel;
import coach.proof.Trials;
import coach.report.ClassResults;
import coach.report.EarlierResults;
import coach.report.Layout;
import coach.report.ResultsFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Grades a download as the command does, but on the warm engine. Two stages are set. */
public final class Term {
  public static final String SET = "stages: 3-4\nout-of: 10\n";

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
  private final List<String> notices = new ArrayList<>();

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

  public Term gradebook(String csv, boolean keep) {
    gradebook = csv;
    keepsGrades = keep;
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

  private Term run(Parcel parcel, boolean merge) throws IOException {
    Assignment set = Assignment.read(Files.writeString(folder.resolve("week.yml"), assignment));
    Scheme scheme = Scheme.of(set);
    Path export = Files.writeString(folder.resolve("export.csv"), gradebook);
    Matching book = gradebook.isEmpty() ? null : new Matching(Gradebook.read(export, ""));
    Scoring scoring =
        new Scoring(
            scheme, Deadline.of(set), book == null ? scheme.max() : book.book().finalMax(scheme));
    try (Download download = new Download(parcel.zipIn(folder));
        ResultsFolder written = new ResultsFolder(out())) {
      EarlierResults earlier = new EarlierResults(out());
      Roster roster = new Roster(merge ? earlier.students(scheme) : List.of(), book);
      roster.add(download.lms(), download.submissions(), true);
      roster.apply(
          DecisionsFile.read(Files.writeString(folder.resolve("d.csv"), decisions), set), scheme);
      ClassResults results = new ClassResults(written, scheme, new Layout(true, book), earlier);
      results.remember(set, new EarlierResults.Options(1, true, "", false), null, null);
      for (ToGrade each : roster.students()) {
        results.add(new Grader(scoring, true).grade(each, Trials.ENGINE));
      }
      notices.clear();
      notices.addAll(roster.notices());
      notices.addAll(results.notices());
      if (book != null) {
        GradebookCopy copy = new GradebookCopy(book, scoring, keepsGrades);
        written.write("gradebook.csv", copy.fill(results.rows()).text());
        notices.addAll(copy.notices());
      }
      results.finish("week 1", notices);
      written.commit(false);
    }
    return this;
  }

  public List<String> notices() {
    return notices;
  }

  public String text(String file) throws IOException {
    return Files.readString(out().resolve(file));
  }

  /** Some columns of grades.csv: a text for each student, with a bar between the cells. */
  public List<String> columns(String... names) throws IOException {
    List<List<String>> rows = Sheet.read(out().resolve("grades.csv"), row -> row.size() > 1).rows();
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

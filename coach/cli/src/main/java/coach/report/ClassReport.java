package coach.report;

import coach.course.Stage;
import coach.grade.Grade;
import coach.grade.Graded;
import coach.grade.Scheme;
import coach.grade.Sheet;
import coach.result.Status;
import coach.screen.Escape;
import coach.source.CourseSources;
import coach.source.Sources;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a class's results, student by student, and keeps only a row of each in memory. */
public final class ClassReport {
  /** Without it, Excel does not read a CSV as UTF-8. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final ResultsFolder out;
  private final Scheme scheme;
  private final ClassPage page;
  private final List<Graded.Row> rows = new ArrayList<>();
  private final Set<String> folders = new HashSet<>();
  private final Set<String> tracksBegun = new HashSet<>();

  public ClassReport(ResultsFolder out, Scheme scheme) throws IOException {
    this.out = out;
    this.scheme = scheme;
    page = new ClassPage(out, scheme);
    Stream<String> fixed = Stream.of("student", "score", "max", "note", "late", "submitted");
    out.write("grades.csv", BYTE_ORDER_MARK + line(fixed, scheme.stages().stream().map(Stage::id)));
    writeSources("starter", CourseSources.starters());
  }

  public void add(Graded graded) throws IOException {
    Graded.Row row = graded.row();
    Grade grade = graded.grade();
    String folder = freeFolder(row.student());
    out.write("grades.csv", line(row, grade));
    out.write(
        "students/" + folder + "/feedback.md",
        grade == null
            ? Escape.markdown(row.note()) + "\n"
            : MarkdownReport.of(row.student(), grade));
    if (grade != null) {
      out.write("students/" + folder + "/result.json", JsonReport.of(grade.results()));
      writeSources("sources/" + folder, grade.work().sources());
      grade.verdicts().stream()
          .filter(verdict -> verdict.status() != Status.TODO)
          .forEach(verdict -> tracksBegun.add(verdict.stage().track()));
      if (hasFeedback(row)) {
        out.keep("feedback-" + rows.size(), TextReport.of(grade));
      }
    }
    page.add(row, grade);
    rows.add(row);
  }

  public List<Graded.Row> rows() {
    return rows;
  }

  /** The chosen tracks that no student has touched, which were perhaps not meant to count. */
  public List<String> tracksNotBegun() {
    return scheme.stages().stream()
        .map(Stage::track)
        .distinct()
        .filter(track -> !tracksBegun.contains(track))
        .toList();
  }

  public boolean hasFeedbackZip() {
    return rows.stream().anyMatch(ClassReport::hasFeedback);
  }

  /** The remarks go at the top of the page. */
  public void finish(String title, List<String> remarks) throws IOException {
    page.write(title, remarks);
    if (hasFeedbackZip()) {
      out.write("feedback.zip", this::writeFeedback);
    }
  }

  private static boolean hasFeedback(Graded.Row row) {
    return row.score() != null && !row.label().feedbackPrefix().isEmpty();
  }

  private void writeFeedback(OutputStream file) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (int i = 0; i < rows.size(); i++) {
        if (hasFeedback(rows.get(i))) {
          String prefix = rows.get(i).label().feedbackPrefix().replaceAll("[\\\\\\p{C}]", " ");
          zip.putNextEntry(new ZipEntry(prefix + "feedback.txt"));
          out.recall("feedback-" + i, zip);
        }
      }
    }
  }

  /** Two names may differ only in case, or in what a file's name cannot hold. */
  private String freeFolder(String student) {
    String name = Escape.fileName(student);
    for (int n = 2; !folders.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = Escape.fileName(student) + "-" + n;
    }
    return name;
  }

  private void writeSources(String folder, Sources sources) throws IOException {
    for (Map.Entry<String, String> file : sources.files().entrySet()) {
      out.write(folder + "/" + file.getKey().replaceAll("[^\\w/.]", "_"), file.getValue());
    }
  }

  private String line(Graded.Row row, @Nullable Grade grade) {
    BigDecimal score = row.score();
    return line(
        Stream.of(
            row.student(),
            score == null ? "" : Scheme.rounded(score).toString(),
            Scheme.rounded(scheme.max()).toString(),
            row.note(),
            row.label().late(),
            Escape.line(row.label().submitted())),
        grade == null
            ? scheme.stages().stream().map(stage -> "")
            : grade.verdicts().stream().map(verdict -> grade.earned(verdict).toString()));
  }

  /** Where Excel splits at semicolons, what follows one would begin a cell. */
  private static String line(Stream<String> first, Stream<String> stages) {
    List<String> cells =
        Stream.concat(first, stages)
            .map(cell -> Escape.cell(cell).replaceAll(";(?=[\" ]*[=+@-])", ";'"))
            .toList();
    return new Sheet(List.of(cells)).text();
  }
}

package coach.grade;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Points;
import coach.course.Text;
import coach.course.Times;
import coach.intake.Lms;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sheet that Canvas or Moodle exported, and where things are in it.
 *
 * @param students the rows of the sheet that stand for students
 * @param ids the column of the id that is also in the names of the LMS's download
 * @param grades the column to fill in
 * @param maximum the assignment's maximum as the sheet writes it, or ""
 */
public record Gradebook(
    Lms lms, Sheet sheet, List<List<String>> students, int ids, int grades, String maximum) {
  private static final Pattern ASSIGNMENT = Pattern.compile("(.*) \\((\\d+)\\)");

  /** Moodle's headings follow the teacher's language, and only these few are known here. */
  private static final String IDENTIFIER = "Identifier|ID|Identifiant|Identificador|Identificativo";

  private static final String GRADE = "Grade|Bewertung|Note|Nota|Calificación|Cijfer|Valutazione";
  private static final String GROUP = "Group|Gruppe|Groupe|Grupo|Groep|Gruppo";

  private static final String NAME =
      "Student|LastName|FirstName|Full name|Vollständiger Name|Nom complet|Nombre completo";
  private static final String LOGIN =
      "ID|SIS User ID|SIS Login ID|Email address|ID number|Username";
  private static final String SUBMITTED =
      "Last modified \\(submission\\)|.* \\((Abgabe|travail remis|entrega|envio|consegna|inzending)\\)";

  /** The column is "" unless the user has named it. */
  public static Gradebook read(Path file, String column) throws IOException {
    String grade = column.isEmpty() ? GRADE : Pattern.quote(column.strip());
    Sheet sheet =
        Sheet.read(file, row -> isCanvas(row) || (row.size() > 2 && Sheet.column(row, grade) >= 0));
    if (sheet.rows().isEmpty()) {
      throw new BadInput(
          file
              + " is neither Canvas's gradebook, with the columns Student and ID, nor Moodle's grading worksheet, with "
              + (column.isEmpty()
                  ? "the column Grade (name another with --column)."
                  : "the column " + column + "."));
    }
    Gradebook book =
        isCanvas(sheet.rows().get(0)) ? canvas(file, sheet, column) : moodle(file, sheet, grade);
    if (book.students.isEmpty()) {
      throw new BadInput(file + " lists no students: export it again.");
    } else if (!book.maximum.isEmpty() && book.max().isEmpty()) {
      throw new BadInput(
          file
              + " gives the maximum grade as \""
              + Text.cut(book.maximum, 40)
              + "\", and only a plain number of points can be filled in.");
    }
    return book;
  }

  public String heading() {
    return Sheet.cell(sheet.rows().get(0), grades);
  }

  private Optional<BigDecimal> max() {
    return Points.parse(maximum);
  }

  /** What grades are to be out of. It fails before any work is graded, if they would not fit. */
  public BigDecimal finalMax(Scheme scheme) {
    Optional<BigDecimal> max = max().filter(number -> number.signum() > 0);
    if (scheme.outOf() == null) {
      return max.orElseThrow(
          () ->
              new BadInput(
                  "The gradebook gives no maximum for " + heading() + ": give one with --out-of."));
    } else if (max.filter(number -> number.compareTo(scheme.max()) < 0).isPresent()) {
      throw new BadInput(
          "--out-of, or the assignment's out-of, is more than the gradebook's maximum of "
              + maximum
              + ": leave it out, and scores are scaled to that.");
    }
    return scheme.max();
  }

  public String nameOf(List<String> student) {
    String name = cells(student, NAME).collect(joining(", "));
    return name.isEmpty() ? Sheet.cell(student, ids) : name;
  }

  public String sectionOf(List<String> student) {
    return cells(student, "Section|" + GROUP).findFirst().orElse("");
  }

  /** When Moodle says that the work was handed in, or "". */
  String submitted(List<String> student) {
    return cells(student, SUBMITTED)
        .flatMap(time -> Times.parse(time, ZoneOffset.UTC).stream())
        .map(time -> time.toLocalDateTime().toString().replace('T', ' '))
        .findFirst()
        .orElse("");
  }

  /** All that a student may be called. */
  Stream<String> namesOf(List<String> student) {
    return Stream.concat(Stream.of(nameOf(student)), cells(student, LOGIN))
        .flatMap(
            cell ->
                Stream.of(
                    cell, cell.replaceFirst("@.*", ""), cell.replaceFirst("(.*), (.*)", "$2 $1")));
  }

  /** Whether the LMS takes a column back in, so that it must stay exactly as it is. */
  boolean isImported(int column) {
    String heading = Sheet.cell(sheet.rows().get(0), column);
    return lms == Lms.CANVAS
        ? !heading.matches("(?iu)" + NAME)
        : column == grades || heading.matches("(?iu).*(Feedback|retroalimentación).*");
  }

  private Stream<String> cells(List<String> student, String headings) {
    Pattern wanted = Pattern.compile("(?iu)" + headings);
    List<String> header = sheet.rows().get(0);
    return IntStream.range(0, header.size())
        .filter(i -> wanted.matcher(Sheet.cell(header, i)).matches())
        .mapToObj(i -> Sheet.cell(student, i))
        .filter(cell -> !cell.isEmpty());
  }

  /** Moodle writes "Participant 123". */
  String idOf(List<String> student) {
    return Sheet.cell(student, ids).replaceFirst("^\\D+", "");
  }

  /** The members of Moodle's group of this name. In a download, its underscores are spaces. */
  List<List<String>> team(String name) {
    int groups = Sheet.column(sheet.rows().get(0), GROUP);
    return lms != Lms.MOODLE || groups < 0
        ? List.of()
        : students.stream()
            .filter(student -> Sheet.cell(student, groups).replace('_', ' ').equals(name))
            .toList();
  }

  private static boolean isCanvas(List<String> header) {
    return Sheet.column(header, "Student|LastName") >= 0 && Sheet.column(header, "ID") >= 0;
  }

  private static Gradebook canvas(Path file, Sheet sheet, String column) {
    List<String> header = sheet.rows().get(0);
    int ids = Sheet.column(header, "ID");
    int grades = assignment(file, header, column.strip());
    String maximum =
        sheet.rows().stream()
            .filter(row -> Sheet.column(row, "Points Possible") >= 0)
            .map(row -> Sheet.cell(row, grades))
            .findFirst()
            .orElse("");
    return new Gradebook(Lms.CANVAS, sheet, rowsWith(sheet, ids, "\\d+"), ids, grades, maximum);
  }

  /** By its heading, its title or its id. With none of them given, it must be the only one. */
  private static int assignment(Path file, List<String> header, String column) {
    List<String> all =
        IntStream.range(0, header.size())
            .mapToObj(i -> Sheet.cell(header, i))
            .filter(ASSIGNMENT.asMatchPredicate())
            .toList();
    String typed = Pattern.quote(column);
    List<String> named =
        all.stream()
            .filter(
                each ->
                    column.isEmpty()
                        || each.matches("(?iu)" + typed + "( \\(\\d+\\))?|.*\\(" + typed + "\\)"))
            .toList();
    if (all.isEmpty()) {
      throw new BadInput(
          file
              + " has no assignment, with a heading such as Kata (123): publish it in Canvas, and export again.");
    } else if (named.size() != 1) {
      throw new BadInput(
          "Say which assignment of "
              + file
              + " to fill in, with --column and one of: "
              + String.join(", ", all)
              + ".");
    }
    return Sheet.column(header, Pattern.quote(named.get(0)));
  }

  private static Gradebook moodle(Path file, Sheet sheet, String grade) {
    List<String> header = sheet.rows().get(0);
    int ids = Math.max(0, Sheet.column(header, IDENTIFIER));
    int grades = Sheet.column(header, grade);
    int named = Sheet.column(header, "Maximum Grade|Scale");
    List<List<String>> students = rowsWith(sheet, ids, "\\D+\\d+");
    if (students.isEmpty() && sheet.rows().size() > 1) {
      throw new BadInput(
          file
              + " has no identifiers such as Participant 123: download the assignment's grading worksheet.");
    }
    String maximum =
        students.isEmpty() ? "" : Sheet.cell(students.get(0), named < 0 ? grades + 1 : named);
    return new Gradebook(Lms.MOODLE, sheet, students, ids, grades, maximum);
  }

  private static List<List<String>> rowsWith(Sheet sheet, int column, String pattern) {
    return sheet.rows().stream()
        .skip(1)
        .filter(row -> Sheet.cell(row, column).matches(pattern))
        .toList();
  }
}

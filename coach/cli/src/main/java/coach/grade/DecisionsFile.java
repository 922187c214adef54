package coach.grade;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Course;
import coach.course.Points;
import coach.course.Spelling;
import coach.course.Stage;
import coach.course.Text;
import coach.course.Times;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a CSV of {@code student,what,value,comment}. Its header is optional. */
public final class DecisionsFile {
  private static final List<String> COLUMNS = List.of("student", "what", "value", "comment");
  private static final Pattern DAYS = Pattern.compile("(?i)\\+?(\\d{1,3})(?: ?d| days?)?");

  private final Assignment assignment;
  private final List<String> header;

  private DecisionsFile(Assignment assignment, List<String> header) {
    this.assignment = assignment;
    this.header = header;
  }

  /** The assignment says what a stage is worth, and when it is due without an extension. */
  public static Decisions read(Path file, Assignment assignment) throws IOException {
    List<List<String>> rows = Sheet.read(file, DecisionsFile::isHeader).rows();
    DecisionsFile reader = new DecisionsFile(assignment, rows.isEmpty() ? COLUMNS : rows.get(0));
    if (rows.isEmpty()) {
      rows = Sheet.read(file, row -> row.size() > 1).rows();
    }
    if (rows.isEmpty() && !Sheet.read(file, row -> !isComment(row)).rows().isEmpty()) {
      throw new BadInput(file + " must have the columns student, what, value and comment.");
    }
    List<Decision> all = new ArrayList<>();
    for (List<String> row : rows) {
      String written = Text.cut(String.join(",", row).replaceFirst(",+$", ""), 60);
      try {
        if (!isHeader(row) && !isComment(row)) {
          all.add(reader.decision(written, row));
        }
      } catch (BadInput e) {
        throw new BadInput(file + ", in the row " + written + ": " + e.getMessage());
      }
    }
    return new Decisions(all);
  }

  private static boolean isHeader(List<String> row) {
    return Sheet.column(row, "students?") >= 0 && Sheet.column(row, "what") >= 0;
  }

  private static boolean isComment(List<String> row) {
    return Sheet.cell(row, 0).startsWith("#");
  }

  /** A spreadsheet is told by an apostrophe that +2 is no formula. */
  private String cell(List<String> row, String name) {
    return Sheet.cell(row, Sheet.column(header, name + "s?")).replaceFirst("^'(?=[=+@-])", "");
  }

  private Decision decision(String written, List<String> row) {
    String student = cell(row, "student");
    String what = cell(row, "what");
    String value = cell(row, "value");
    String comment = comment(row);
    if (student.isEmpty() || what.isEmpty()) {
      throw new BadInput("It must name a student, and what is decided.");
    }
    Decision.Kind kind = kind(what);
    if (kind == Decision.Kind.COMMENT) {
      comment = value.isEmpty() || comment.isEmpty() ? value + comment : value + ", " + comment;
    } else if (value.matches("[+-]?\\d+") && comment.matches("\\d\\d?(,.*)?")) {
      throw new BadInput("There is a cell too many. Write a half as 0.5.");
    } else if (kind == Decision.Kind.EXCUSED && !value.matches("(?i)|yes|y|true|x|ex|1|excused")) {
      throw new BadInput("The value of excused must be empty, or yes.");
    } else if (kind == Decision.Kind.SAME_AS && value.isEmpty()) {
      throw new BadInput("The value of same-as must name the partner.");
    }
    Stage stage = kind == Decision.Kind.STAGE ? Course.find(what) : null;
    boolean isNumbered = value.matches("\\d{1,3}(\\.0+)?");
    BigDecimal number =
        switch (kind) {
          case STAGE -> points(requireNonNull(stage), value);
          case TOTAL -> Points.read(value);
          case ADD -> signed(value);
          case ATTEMPT -> isNumbered ? new BigDecimal(value) : BigDecimal.ZERO;
          default -> BigDecimal.ZERO;
        };
    ZonedDateTime time =
        switch (kind) {
          case DUE -> due(value);
          case ATTEMPT -> isNumbered ? null : Times.read(value, assignment.zone());
          default -> null;
        };
    return new Decision(written, student, kind, stage, value, number, time, comment);
  }

  /** In a file that was typed, the commas of a comment are seldom within quotes. */
  private String comment(List<String> row) {
    return Stream.concat(
            Stream.of(cell(row, "comment")),
            IntStream.range(header.size(), row.size()).mapToObj(i -> Sheet.cell(row, i)))
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }

  private static Decision.Kind kind(String typed) {
    Map<String, Decision.Kind> words = new TreeMap<>();
    Stream.of(Decision.Kind.values())
        .filter(kind -> kind != Decision.Kind.STAGE)
        .forEach(kind -> words.put(kind.word(), kind));
    String word = typed.toLowerCase(Locale.ROOT).replaceAll("[ _\\p{Pd}]", "-");
    Decision.Kind kind = words.get(word);
    if (kind != null) {
      return kind;
    }
    try {
      Course.find(typed);
      return Decision.Kind.STAGE;
    } catch (BadInput noStage) {
      List<String> names = new ArrayList<>(words.keySet());
      Course.withElectives().forEach(stage -> names.add(stage.id()));
      String nearest = Spelling.nearest(word, names);
      throw new BadInput(
          ("\"" + typed + "\" is neither a stage nor one of " + String.join(", ", words.keySet()))
              + (Spelling.distance(word, nearest) <= 2 ? ". Did you mean " + nearest + "?" : "."));
    }
  }

  private BigDecimal points(Stage stage, String value) {
    BigDecimal worth = assignment.points().getOrDefault(stage, BigDecimal.ONE);
    BigDecimal points =
        value.endsWith("%")
            ? Points.read(value.replace("%", "").strip()).multiply(worth).movePointLeft(2)
            : Points.read(value);
    if (points.compareTo(worth) > 0) {
      throw new BadInput(
          "That is more than the "
              + Points.rounded(worth)
              + " that "
              + stage.mention()
              + " is worth before any scaling. Give a share such as 50%, or use add.");
    }
    return points;
  }

  private static BigDecimal signed(String value) {
    String size = value.replaceFirst("^[\\p{Pd}−] ?", "");
    return size.equals(value) ? Points.read(value) : Points.read(size).negate();
  }

  private ZonedDateTime due(String value) {
    Matcher days = DAYS.matcher(value);
    ZonedDateTime usual = assignment.due();
    if (!days.matches()) {
      return Times.read(value, assignment.zone());
    } else if (usual == null) {
      throw new BadInput("The assignment has no due to count days from, so give the new time.");
    }
    return usual.plusDays(Integer.parseInt(days.group(1)));
  }
}

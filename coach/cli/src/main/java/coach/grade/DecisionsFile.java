package coach.grade;

import static java.util.Objects.requireNonNull;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Points;
import coach.course.Spelling;
import coach.course.Stage;
import coach.course.Text;
import coach.course.Times;
import coach.gradebook.CsvFile;
import coach.screen.Escape;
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
import java.util.stream.Stream;

/** Reads a CSV of {@code student,what,value,comment}. No row is passed over in silence. */
public final class DecisionsFile {
  private static final Pattern DAYS =
      Pattern.compile("(?i)\\+?(\\d{1,3})(?:\\.0+)?(?: ?d| days?)?");

  private static final Map<Decision.Kind, String> NAMED =
      Map.of(
          Decision.Kind.SAME_AS,
          "the partner",
          Decision.Kind.IS,
          "who the student is",
          Decision.Kind.FILE,
          "the file to grade");

  private final Assignment assignment;
  private final TypedTable table;
  private final List<Decision> all = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();

  /** The assignment says what a stage is worth, and when it is due without an extension. */
  public DecisionsFile(Path file, Assignment assignment) throws IOException {
    this.assignment = assignment;
    table = TypedTable.read(file, List.of("student", "what", "value", "comment"));
    if (table.header().line() == 0 && table.rows().isEmpty() && !table.titles().isEmpty()) {
      throw new BadInput(
          table.at(table.titles().get(0))
              + "It must have the columns student, what, value and comment, as in s01,add,-1,No name.");
    }
    List<String> onTitles = table.forEach(row -> all.add(decision(row)));
    notices.addAll(0, onTitles);
  }

  public Decisions decisions() {
    return new Decisions(all);
  }

  /** A sentence on each row that was not plainly as it should be. */
  public List<String> notices() {
    return notices;
  }

  private Decision decision(CsvFile.Row row) {
    String student = table.cell(row, "student");
    String what = table.cell(row, "what");
    String value = table.cell(row, "value");
    String comment = table.cell(row, "comment");
    if (student.isEmpty() || what.isEmpty()) {
      throw new BadInput("It must name a student, and what is decided, as in s01,add,-1.");
    }
    Decision.Kind kind = kind(what);
    if (kind == Decision.Kind.COMMENT) {
      comment = value.isEmpty() || comment.isEmpty() ? value + comment : value + ", " + comment;
    } else if (value.matches("[+-]?\\d+")
        && (comment.isEmpty() ? table.beyond(row) : comment).matches("\\d\\d?%?(,.*)?")) {
      throw new BadInput("There is a cell too many. Write a half as 0.5.");
    } else if (kind == Decision.Kind.EXCUSED && !value.matches("(?i)|yes|y|true|x|ex|1|excused")) {
      throw new BadInput("The value of excused must be empty, or yes.");
    } else if (value.isEmpty() && NAMED.containsKey(kind)) {
      throw new BadInput("The value of " + kind.word() + " must name " + NAMED.get(kind) + ".");
    }
    Stage stage = kind == Decision.Kind.STAGE ? assignment.course().find(what) : null;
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
          case SUBMITTED -> Times.read(value, assignment.zone());
          default -> null;
        };
    if (!table.beyond(row).isEmpty()) {
      notices.add(
          table.at(row)
              + "The student is not shown \""
              + Escape.line(Text.cut(table.beyond(row), 60))
              + "\", which stands under no heading. If it belongs to the comment, put all of that in quotes.");
    }
    return new Decision(
        row.line(), row.quoted(), student, kind, stage, value, number, time, comment);
  }

  private Decision.Kind kind(String typed) {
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
      assignment.course().find(typed);
      return Decision.Kind.STAGE;
    } catch (BadInput noStage) {
      List<String> names = new ArrayList<>(words.keySet());
      assignment.course().withElectives().forEach(stage -> names.add(stage.id()));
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

package coach.grade;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Text;
import coach.intake.Label;
import coach.intake.Lms;
import coach.screen.Escape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Enters a class's scores in a copy of its gradebook. A student is never matched by a guess. */
public final class Filling {
  private static final String NAME = "Student|LastName|Full name";
  private static final String IDENTITY =
      NAME + "|ID|SIS User ID|SIS Login ID|Email address|ID number|Username";

  private final Gradebook book;
  private final Scheme scheme;
  private final Map<List<String>, String> entered = new HashMap<>();
  private final List<String> remarks = new ArrayList<>();

  /** Fails before any work is graded, if the scores would not fit the sheet. */
  public Filling(Gradebook book, Scheme scheme) {
    this.book = book;
    this.scheme = scheme;
    if (scheme.outOf() == null && book.max().filter(max -> max.signum() > 0).isEmpty()) {
      throw new BadInput(
          "The gradebook gives no maximum for " + book.heading() + ": give one with --out-of.");
    } else if (scheme.outOf() != null
        && book.max()
            .filter(max -> max.signum() > 0 && max.compareTo(scheme.max()) < 0)
            .isPresent()) {
      throw new BadInput(
          "--out-of is more than the gradebook's maximum of "
              + book.maximum()
              + ": leave it out, and scores are scaled to that.");
    }
  }

  /** Where the download and the sheet are from one LMS, only its own id is trusted. */
  public Sheet fill(List<Graded.Row> graded, Lms download) {
    Map<String, Set<List<String>>> index = index(download == book.lms());
    Map<List<String>, List<Graded.Row>> claims = new LinkedHashMap<>();
    List<String> unmatched = new ArrayList<>();
    for (Graded.Row row : graded) {
      Set<List<String>> found =
          keysOf(row.label(), download == book.lms())
              .map(index::get)
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(Set.of());
      // A team's number is not a participant's, though it may happen to equal one.
      List<List<String>> team = book.team(row.label().name());
      if (!team.isEmpty() || found.size() == 1) {
        for (List<String> student : team.isEmpty() ? found : team) {
          claims.computeIfAbsent(student, each -> new ArrayList<>()).add(row);
        }
      } else {
        unmatched.add(row.student() + (found.isEmpty() ? "" : " (fits " + found.size() + " rows)"));
      }
    }
    claims.forEach(
        (student, rows) -> {
          if (rows.size() == 1) {
            enter(student, rows.get(0));
          } else {
            rows.forEach(row -> unmatched.add(row.student() + " (shares a row)"));
          }
        });
    remarks.add(
        "Filled in "
            + Text.count(entered.size(), "grade")
            + " under \""
            + book.heading()
            + "\", out of "
            + Scheme.rounded(outOf())
            + ".");
    remark("Not matched in the gradebook", unmatched.stream().distinct());
    remark(
        "No work was matched, so left as they were",
        names(student -> !claims.containsKey(student)));
    remark(
        "Excused, so left as they were",
        names(student -> claims.containsKey(student) && isExcused(student)));
    remark(
        "An earlier grade was replaced",
        names(
            student ->
                entered.containsKey(student) && !Sheet.cell(student, book.grades()).isEmpty()));
    return new Sheet(book.sheet().rows().stream().map(this::filled).toList());
  }

  /** What was done, and who needs a look. */
  public List<String> remarks() {
    return remarks;
  }

  private Map<String, Set<List<String>>> index(boolean byIdOnly) {
    List<String> header = book.sheet().rows().get(0);
    Map<String, Set<List<String>>> index = new HashMap<>();
    for (List<String> student : book.students()) {
      Stream<String> keys =
          IntStream.range(0, header.size())
              .filter(i -> Sheet.cell(header, i).matches("(?i)" + IDENTITY))
              .mapToObj(i -> Sheet.cell(student, i))
              .flatMap(
                  cell ->
                      Stream.of(
                          cell,
                          cell.replaceFirst("@.*", ""),
                          cell.replaceFirst("(.*), (.*)", "$2 $1")));
      (byIdOnly ? Stream.of(book.idOf(student)) : keys)
          .map(Filling::bare)
          .filter(key -> !key.isEmpty())
          .forEach(key -> index.computeIfAbsent(key, each -> new HashSet<>()).add(student));
    }
    return index;
  }

  private static Stream<String> keysOf(Label label, boolean byIdOnly) {
    return (byIdOnly
            ? Stream.of(label.id())
            : Stream.concat(label.aliases().stream(), Stream.of(label.name())))
        .map(Filling::bare);
  }

  private static String bare(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s,_.-]", "");
  }

  private void enter(List<String> student, Graded.Row row) {
    BigDecimal score = row.score();
    if (score != null && !isExcused(student)) {
      String number =
          Scheme.rounded(score.multiply(outOf()).divide(scheme.max(), MathContext.DECIMAL64))
              .toString();
      entered.put(student, book.maximum().contains(",") ? number.replace('.', ',') : number);
    }
  }

  private BigDecimal outOf() {
    return scheme.outOf() == null ? book.max().orElseThrow() : scheme.max();
  }

  private boolean isExcused(List<String> student) {
    return Sheet.cell(student, book.grades()).equalsIgnoreCase("EX");
  }

  /** The teacher's own comments are imported again, so they must stay exactly as they are. */
  private List<String> filled(List<String> row) {
    int comments = Sheet.column(book.sheet().rows().get(0), "Feedback.*");
    String grade = entered.get(row);
    return IntStream.range(0, grade == null ? row.size() : Math.max(row.size(), book.grades() + 1))
        .mapToObj(
            i -> {
              String old = i < row.size() ? row.get(i) : "";
              return grade != null && i == book.grades()
                  ? grade
                  : i == comments ? old : Escape.cell(old);
            })
        .toList();
  }

  private Stream<String> names(Predicate<List<String>> wanted) {
    int names = Sheet.column(book.sheet().rows().get(0), NAME);
    return book.students().stream()
        .filter(wanted)
        .map(student -> Sheet.cell(student, names < 0 ? book.ids() : names));
  }

  private void remark(String what, Stream<String> names) {
    String list = names.map(Escape::line).collect(joining("; "));
    if (!list.isEmpty()) {
      remarks.add(what + ": " + list + ".");
    }
  }
}

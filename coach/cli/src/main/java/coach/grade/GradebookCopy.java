package coach.grade;

import coach.course.Points;
import coach.course.Text;
import coach.intake.Lms;
import coach.screen.Escape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Enters a class's scores in a copy of its gradebook. */
public final class GradebookCopy {
  private static final String EXCUSED = "EX";

  private final Matching matching;
  private final Gradebook book;
  private final Scoring scoring;
  private final boolean keepsGrades;
  private final Map<List<String>, String> entered = new HashMap<>();
  private final List<String> notices = new ArrayList<>();
  private final List<String> excused = new ArrayList<>();
  private final List<String> toExcuse = new ArrayList<>();
  private final List<String> differing = new ArrayList<>();

  /** With {@code keepsGrades}, a grade that the sheet already has is left alone. */
  public GradebookCopy(Matching matching, Scoring scoring, boolean keepsGrades) {
    this.matching = matching;
    this.book = matching.book();
    this.scoring = scoring;
    this.keepsGrades = keepsGrades;
  }

  public Sheet fill(List<Graded.Row> graded) {
    Map<List<String>, List<Graded.Row>> claims = new LinkedHashMap<>();
    Set<String> unmatched = new LinkedHashSet<>();
    for (Graded.Row row : graded) {
      List<List<String>> found = matching.rowsOf(row.student());
      found.forEach(each -> claims.computeIfAbsent(each, key -> new ArrayList<>()).add(row));
      if (found.isEmpty()) {
        int fits = matching.candidates(row.student()).size();
        unmatched.add(row.student().name() + (fits == 0 ? "" : " (fits " + fits + " rows)"));
      }
    }
    claims.forEach(
        (student, rows) -> {
          if (rows.size() == 1) {
            enter(student, rows.get(0));
          } else {
            rows.forEach(row -> unmatched.add(row.student().name() + " (shares a row)"));
          }
        });
    notices.add(
        String.format(
            "Filled in %s under \"%s\", out of %s.",
            Text.count(entered.size(), "grade"),
            Escape.line(book.heading()),
            Points.rounded(scoring.finalMax())));
    notice("Not matched in the gradebook", unmatched);
    notice(
        "No work was matched, so left as they were",
        book.students().stream()
            .filter(row -> !claims.containsKey(row))
            .map(book::nameOf)
            .toList());
    notice("Excused, so left as they were", excused);
    notice("Moodle's sheet cannot excuse, so these are left for you", toExcuse);
    notice(keepsGrades ? "An earlier grade was kept" : "An earlier grade was replaced", differing);
    if (keepsGrades && !differing.isEmpty()) {
      notices.add("Their feedback shows the new score, and not the one that was kept.");
    }
    return new Sheet(book.sheet().rows().stream().map(this::filled).toList());
  }

  /** What was done, and who needs a look. */
  public List<String> notices() {
    return notices;
  }

  private void enter(List<String> student, Graded.Row row) {
    String old = Sheet.cell(student, book.grades());
    BigDecimal score = row.score();
    if (old.equalsIgnoreCase(EXCUSED)) {
      excused.add(book.nameOf(student));
    } else if (row.isExcused() && book.lms() != Lms.CANVAS) {
      toExcuse.add(book.nameOf(student));
    } else if (score != null || row.isExcused()) {
      String grade = score == null ? EXCUSED : scoring.onFinalScale(score).toString();
      boolean hasOne = !old.matches("-?");
      if (hasOne
          && !Points.parse(old)
              .map(Points::rounded)
              .equals(Optional.of(grade).flatMap(Points::parse))) {
        differing.add(
            book.nameOf(student) + " (" + old + (keepsGrades ? ", not " : " to ") + grade + ")");
      }
      if (!hasOne || !keepsGrades) {
        entered.put(student, book.maximum().contains(",") ? grade.replace('.', ',') : grade);
      }
    }
  }

  private List<String> filled(List<String> row) {
    List<String> cells = new ArrayList<>(row);
    for (int i = 0; i < cells.size(); i++) {
      cells.set(i, book.isImported(i) ? row.get(i) : Escape.cell(row.get(i)));
    }
    String grade = entered.get(row);
    if (grade != null) {
      cells.addAll(Collections.nCopies(Math.max(0, book.grades() + 1 - cells.size()), ""));
      cells.set(book.grades(), grade);
    }
    return cells;
  }

  private void notice(String what, Collection<String> names) {
    if (!names.isEmpty()) {
      notices.add(Escape.line(what + ": " + String.join("; ", names) + "."));
    }
  }
}

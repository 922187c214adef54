package coach.report;

import static java.util.stream.Collectors.joining;

import coach.grade.Gradebook;
import coach.grade.Matching;
import coach.grade.Score;
import coach.grade.Student;
import coach.screen.Escape;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that grades.csv and the class page gain with an assignment or decisions. Without
 * those, a script finds the columns that it has always found.
 */
public record Layout(boolean isDetailed, @Nullable Matching gradebook) {
  List<String> numberHeadings() {
    return isDetailed ? List.of("raw", "penalty", "adjustment") : List.of();
  }

  List<String> numbers(Score score) {
    if (!isDetailed || score.value() == null) {
      return Collections.nCopies(numberHeadings().size(), "");
    }
    return Stream.of(score.raw(), score.penalty(), score.adjustment())
        .map(GradesFile::number)
        .toList();
  }

  List<String> textHeadings() {
    return isDetailed && gradebook != null ? List.of("name", "section") : List.of();
  }

  List<String> texts(Student student) {
    if (!isDetailed || gradebook == null) {
      return List.of();
    }
    List<List<String>> rows = gradebook.rowsOf(student);
    return Stream.<Function<List<String>, String>>of(
            gradebook.book()::nameOf, gradebook.book()::sectionOf)
        .map(cell -> Escape.line(rows.stream().map(cell).distinct().collect(joining("; "))))
        .toList();
  }

  /** Who is in the gradebook, but is none of these. */
  List<String> absent(List<Student> handedIn) {
    if (gradebook == null) {
      return List.of();
    }
    Gradebook book = gradebook.book();
    return gradebook.without(handedIn.stream()).stream()
        .map(
            row ->
                book.nameOf(row)
                    + (book.sectionOf(row).isEmpty() ? "" : " (" + book.sectionOf(row) + ")"))
        .map(Escape::line)
        .toList();
  }
}

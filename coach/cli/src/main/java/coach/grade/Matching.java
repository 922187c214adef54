package coach.grade;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds students in a gradebook. No one is ever matched by a guess. */
public final class Matching {
  private final Gradebook book;
  private final Map<String, Set<List<String>>> byId = new HashMap<>();
  private final Map<String, Set<List<String>>> byAnyName = new HashMap<>();

  public Matching(Gradebook book) {
    this.book = book;
    for (List<String> row : book.students()) {
      index(byId, Stream.of(book.idOf(row)), row);
      index(byAnyName, book.namesOf(row), row);
    }
  }

  private static void index(
      Map<String, Set<List<String>>> index, Stream<String> names, List<String> row) {
    names
        .map(Student::bare)
        .filter(key -> !key.isEmpty())
        .forEach(key -> index.computeIfAbsent(key, each -> new HashSet<>()).add(row));
  }

  public Gradebook book() {
    return book;
  }

  /** One row; or a team's; or none. A team's number may happen to equal a participant's. */
  public List<List<String>> rowsOf(Student student) {
    List<List<String>> team = book.team(student.label().name());
    Set<List<String>> found = candidates(student);
    return team.isEmpty() && found.size() == 1 ? List.copyOf(found) : team;
  }

  /** Where the download and the sheet are from one LMS, only its own id is trusted. */
  Set<List<String>> candidates(Student student) {
    return student.lms() == book.lms()
        ? byId.getOrDefault(Student.bare(student.label().id()), Set.of())
        : student
            .aliases()
            .map(this::named)
            .filter(rows -> !rows.isEmpty())
            .findFirst()
            .orElse(Set.of());
  }

  /** The rows that have this id, login, email address or name. */
  Set<List<String>> named(String typed) {
    return byAnyName.getOrDefault(Student.bare(typed), Set.of());
  }

  /** The rows that none of these students has. */
  public List<List<String>> without(Stream<Student> students) {
    Set<List<String>> taken = students.flatMap(each -> rowsOf(each).stream()).collect(toSet());
    return book.students().stream().filter(row -> !taken.contains(row)).toList();
  }
}

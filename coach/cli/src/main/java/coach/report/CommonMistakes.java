package coach.report;

import coach.course.Stage;
import coach.course.Text;
import coach.grade.StageFeedback;
import coach.result.Input;
import coach.result.Remark;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the failures that have one cause, and the remarks of one kind, for the next lesson. */
final class CommonMistakes {
  private static final int SHOWN = 6;

  record Cell(String letter, boolean inQuestion) {}

  record Row(List<Cell> cells) {}

  /** The picture and the details are those of the first student who made it. */
  record Shared(
      String title,
      String count,
      String cause,
      List<Row> picture,
      boolean hasPicture,
      String details,
      Collection<Maker> students) {}

  /** A student, and where the page has their feedback on that stage. */
  record Maker(String name, int index, int stage) {}

  private record Group(
      Stage stage, StageFeedback.Mistake first, Set<Stage> stages, Map<String, Maker> students) {}

  private final Map<String, Group> mistakes = new LinkedHashMap<>();
  private final Map<String, Group> remarks = new LinkedHashMap<>();

  void add(Maker student, StageFeedback feedback) {
    if (feedback.mistake() != null) {
      add(mistakes, student, feedback.stage(), feedback.mistake());
    }
  }

  void addRemarks(Maker student, StageFeedback feedback) {
    for (Remark each : feedback.remarks()) {
      add(
          remarks,
          student,
          feedback.stage(),
          new StageFeedback.Mistake(
              List.of(each.id()), Text.safe(each.text()), null, Text.safe(each.example())));
    }
  }

  private static void add(
      Map<String, Group> groups, Maker student, Stage stage, StageFeedback.Mistake mistake) {
    Group group =
        mistake.keys().stream()
            .map(groups::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseGet(
                () -> new Group(stage, mistake, new LinkedHashSet<>(), new LinkedHashMap<>()));
    mistake.keys().forEach(key -> groups.putIfAbsent(key, group));
    group.stages().add(stage);
    group.students().putIfAbsent(student.name(), student);
  }

  List<Shared> commonest() {
    return inOrder(mistakes).limit(SHOWN).toList();
  }

  List<Shared> remarks() {
    return inOrder(remarks).toList();
  }

  private static Stream<Shared> inOrder(Map<String, Group> groups) {
    return groups.values().stream()
        .distinct()
        .sorted(
            Comparator.comparingInt((Group group) -> -group.students().size())
                .thenComparing(group -> group.first().picture() == null)
                .thenComparingInt(group -> group.stage().number()))
        .map(CommonMistakes::shared);
  }

  private static Shared shared(Group group) {
    Input.Picture picture = group.first().picture();
    return new Shared(
        group.stage().title()
            + (group.stages().size() > 1
                ? ", and " + Text.count(group.stages().size() - 1, "other")
                : ""),
        Text.count(group.students().size(), "student"),
        group.first().cause(),
        picture == null ? List.of() : rows(picture),
        picture != null,
        group.first().details(),
        group.students().values());
  }

  private static List<Row> rows(Input.Picture picture) {
    List<Row> rows = new ArrayList<>();
    int index = 0;
    for (String row : picture.rows()) {
      List<Cell> cells = new ArrayList<>();
      for (String letter : row.split("", 0)) {
        cells.add(new Cell(letter.replace(".", ""), index++ == picture.cell()));
      }
      rows.add(new Row(cells));
    }
    return rows;
  }
}

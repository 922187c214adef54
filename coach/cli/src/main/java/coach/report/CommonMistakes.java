package coach.report;

import static java.util.Objects.requireNonNull;

import coach.course.Text;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Status;
import coach.result.Verdict;
import coach.result.Words;
import coach.screen.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the failures that have one cause, to be shown in the next lesson. */
final class CommonMistakes {
  private static final int SHOWN = 6;

  record Square(String mark, boolean inQuestion) {}

  record Rank(List<Square> squares) {}

  /** The board and the details are those of the first student who made it. */
  record Shared(
      String title,
      String count,
      String cause,
      List<Rank> board,
      boolean hasBoard,
      String details,
      String students) {}

  private record Group(Verdict first, String cause, List<String> students) {}

  private final Map<String, Group> groups = new LinkedHashMap<>();

  void add(String student, Verdict verdict) {
    if (verdict.status() != Status.FAILED) {
      return;
    }
    Failure failure = requireNonNull(verdict.failure());
    Words words = failure.cause() == null ? Words.of(Message.headline(failure)) : failure.cause();
    String cause = words.toString();
    // A mistake that stops a whole file from compiling fails many stages, but is one mistake.
    String where = failure.input().isEmpty() ? verdict.place().file() : verdict.id();
    List<String> students =
        groups
            .computeIfAbsent(
                where + words.withoutPlaces(), key -> new Group(verdict, cause, new ArrayList<>()))
            .students();
    if (students.isEmpty() || !students.get(students.size() - 1).equals(student)) {
      students.add(student);
    }
  }

  List<Shared> commonest() {
    return groups.values().stream()
        .sorted(
            Comparator.comparingInt((Group group) -> -group.students().size())
                .thenComparing(group -> board(group.first()).isEmpty())
                .thenComparingInt(group -> group.first().stage().number()))
        .limit(SHOWN)
        .map(CommonMistakes::shared)
        .toList();
  }

  private static Shared shared(Group group) {
    List<Rank> board = board(group.first());
    return new Shared(
        group.first().stage().title(),
        Text.count(group.students().size(), "student"),
        group.cause(),
        board,
        !board.isEmpty(),
        Message.of(group.first()).only(Message.Role.DETAIL, Message.Role.QUOTE).text(),
        String.join(", ", group.students()));
  }

  private static List<Rank> board(Verdict verdict) {
    Input.Board example = verdict.input().map(Input::board).orElse(null);
    if (example == null) {
      return List.of();
    }
    List<Rank> ranks = new ArrayList<>();
    int index = 0;
    for (String row : example.rows()) {
      List<Square> squares = new ArrayList<>();
      for (String mark : row.split("", 0)) {
        squares.add(new Square(mark.replace(".", ""), index++ == example.square()));
      }
      ranks.add(new Rank(squares));
    }
    return ranks;
  }
}

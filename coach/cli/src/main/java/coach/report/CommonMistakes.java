package coach.report;

import static java.util.stream.Collectors.joining;

import coach.verdict.Example;
import coach.verdict.Finding;
import coach.verdict.Status;
import coach.verdict.Text;
import coach.verdict.Verdict;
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
    Finding finding = verdict.finding();
    String cause = finding.cause() == null ? finding.text().split("\n\n", 2)[0] : finding.cause();
    // A mistake that stops a whole file from compiling fails many stages, but is one mistake.
    String where = finding.example() == null ? verdict.place().file() : verdict.id();
    List<String> students =
        groups
            .computeIfAbsent(
                where + cause.replaceAll("(?i)line \\d+", ""),
                key -> new Group(verdict, cause, new ArrayList<>()))
            .students();
    if (students.isEmpty() || !students.get(students.size() - 1).equals(student)) {
      students.add(student);
    }
  }

  List<Shared> commonest() {
    return groups.values().stream()
        .sorted(
            Comparator.comparingInt((Group group) -> -group.students().size())
                .thenComparing(group -> board(group.first().finding()).isEmpty())
                .thenComparingInt(group -> group.first().stage().number()))
        .limit(SHOWN)
        .map(CommonMistakes::shared)
        .toList();
  }

  private static Shared shared(Group group) {
    Finding finding = group.first().finding();
    List<Rank> board = board(finding);
    List<String> paragraphs = List.of(finding.text().split("\n\n", -1));
    // The second paragraph is the board, drawn in text.
    int skipped = board.isEmpty() ? 0 : Math.min(2, paragraphs.size() - 1);
    return new Shared(
        group.first().stage().title(),
        Text.count(group.students().size(), "student"),
        group.cause(),
        board,
        !board.isEmpty(),
        paragraphs.stream().skip(skipped).collect(joining("\n\n")),
        String.join(", ", group.students()));
  }

  private static List<Rank> board(Finding finding) {
    Example example = finding.example();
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

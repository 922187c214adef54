package coach.report;

import coach.course.Stage;
import coach.grade.Grade;
import coach.grade.Scheme;
import coach.result.Verdict;
import com.google.gson.annotations.SerializedName;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A grade as Classroom 50's result.json. Its runner says what is being graded, in variables. */
final class Classroom50Report {
  private record Document(
      String schema,
      String classroom,
      String assignment,
      String submission,
      String commit,
      String release,
      String review,
      String datetime,
      int score,
      @SerializedName("max-score") int maxScore,
      List<Entry> tests) {}

  private record Entry(
      @SerializedName("test-name") String name,
      boolean passed,
      int score,
      @SerializedName("max-score") int maxScore,
      String message) {}

  private Classroom50Report() {}

  static String of(Grade grade, Map<String, String> variables, Instant now) {
    List<Entry> tests = entries(grade);
    String commit = variables.getOrDefault("COMMIT_URL", "");
    String review = variables.getOrDefault("REVIEW_URL", "");
    return JsonReport.json(
        new Document(
            "classroom50/result/v1",
            variables.getOrDefault("CLASSROOM", ""),
            variables.getOrDefault("ASSIGNMENT", ""),
            variables.getOrDefault("SUBMISSION_TAG", ""),
            commit,
            variables.getOrDefault("RELEASE_URL", ""),
            review.isEmpty() ? commit : review,
            now.truncatedTo(ChronoUnit.SECONDS).toString(),
            tests.stream().mapToInt(Entry::score).sum(),
            tests.stream().mapToInt(Entry::maxScore).sum(),
            tests));
  }

  /**
   * Points must be whole, and add up. So a running total is rounded, the earned stages first, and
   * the score and the maximum come out as the true ones, rounded.
   */
  private static List<Entry> entries(Grade grade) {
    Scheme scheme = grade.scheme();
    List<Stage> counted = new ArrayList<>();
    Map<Integer, Entry> entries = new TreeMap<>();
    int before = 0;
    for (Verdict verdict :
        grade.verdicts().stream()
            .sorted(Comparator.comparing(each -> !scheme.earns(each)))
            .toList()) {
      counted.add(verdict.stage());
      int total = scheme.worth(counted).setScale(0, RoundingMode.HALF_UP).intValue();
      boolean earns = scheme.earns(verdict);
      entries.put(
          verdict.stage().number(),
          new Entry(
              verdict.stage().title(),
              earns,
              earns ? total - before : 0,
              total - before,
              TextReport.explanation(grade, verdict)));
      before = total;
    }
    return List.copyOf(entries.values());
  }
}

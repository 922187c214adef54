package coach.report;

import static java.util.Objects.requireNonNull;

import coach.course.Points;
import coach.grade.Score;
import coach.grade.StageFeedback;
import com.google.gson.annotations.SerializedName;
import java.math.BigDecimal;
import java.util.List;

/** A score as Gradescope's results.json. */
final class GradescopeReport {
  /** Gradescope takes the output for HTML, unless it is told otherwise. */
  private record Document(
      BigDecimal score,
      String output,
      @SerializedName("output_format") String outputFormat,
      @SerializedName("test_output_format") String testOutputFormat,
      List<Test> tests) {}

  private record Test(
      String name,
      String number,
      BigDecimal score,
      @SerializedName("max_score") BigDecimal maxScore,
      String status,
      String output) {}

  private GradescopeReport() {}

  static String of(Score score) {
    String output = ("Score: " + score.tally() + "\n" + String.join("\n", score.notes())).strip();
    List<Test> tests = score.feedback().stages().stream().map(each -> test(score, each)).toList();
    return JsonReport.json(
        new Document(Points.rounded(requireNonNull(score.value())), output, "text", "text", tests));
  }

  private static Test test(Score score, StageFeedback each) {
    return new Test(
        each.id(),
        String.valueOf(each.stage().number()),
        score.earned(each),
        score.worth(each),
        score.scheme().earns(each) ? "passed" : "failed",
        TextReport.explanation(score.feedback(), each));
  }
}

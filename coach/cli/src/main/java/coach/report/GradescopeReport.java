package coach.report;

import coach.grade.Grade;
import coach.grade.Scheme;
import coach.result.Verdict;
import com.google.gson.annotations.SerializedName;
import java.math.BigDecimal;
import java.util.List;

/** A grade as Gradescope's results.json. */
final class GradescopeReport {
  /** Gradescope takes the output for HTML, unless it is told otherwise. */
  private record Document(
      BigDecimal score,
      String output,
      @SerializedName("output_format") String outputFormat,
      @SerializedName("test_output_format") String testOutputFormat,
      List<Entry> tests) {}

  private record Entry(
      String name,
      String number,
      BigDecimal score,
      @SerializedName("max_score") BigDecimal maxScore,
      String status,
      String output) {}

  private GradescopeReport() {}

  static String of(Grade grade) {
    String output = ("Score: " + grade.tally() + "\n" + String.join("\n", grade.notes())).strip();
    List<Entry> tests = grade.verdicts().stream().map(verdict -> entry(grade, verdict)).toList();
    return JsonReport.json(
        new Document(Scheme.rounded(grade.score()), output, "text", "text", tests));
  }

  private static Entry entry(Grade grade, Verdict verdict) {
    return new Entry(
        verdict.id(),
        String.valueOf(verdict.stage().number()),
        grade.earned(verdict),
        grade.worth(verdict),
        grade.scheme().earns(verdict) ? "passed" : "failed",
        TextReport.explanation(grade, verdict));
  }
}

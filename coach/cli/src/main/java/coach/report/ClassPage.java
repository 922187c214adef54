package coach.report;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
import coach.course.Text;
import coach.grade.Grade;
import coach.grade.Graded;
import coach.grade.Scheme;
import coach.intake.Work;
import coach.result.Verdict;
import coach.screen.Escape;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The class's index.html: one page that needs no other file. */
final class ClassPage {
  private record Cell(int number, String id, String standing, String sign) {}

  private record Feedback(
      int number,
      String title,
      String standing,
      String points,
      String text,
      String file,
      int line) {}

  private record Code(String file, String origin, String text) {}

  private record Column(int number, String id, int earned) {}

  private record Stuck(String title, int count, int percent, String students) {}

  /** Each status has a shape of its own, so that nothing depends on colour. */
  private static final Map<String, String> SIGNS =
      Map.of("passed", "✓", "carried", "→", "failed", "✗", "todo", "·", "skipped", "S");

  private final Template rowTemplate = Template.named("row.html");
  private final Template studentTemplate = Template.named("student.html");
  private final ResultsFolder out;
  private final Scheme scheme;
  private final CommonMistakes mistakes = new CommonMistakes();
  private final Map<Stage, List<String>> stuck = new HashMap<>();
  private final Map<Stage, Integer> earned = new HashMap<>();
  private final List<BigDecimal> scores = new ArrayList<>();
  private int students;

  ClassPage(ResultsFolder out, Scheme scheme) {
    this.out = out;
    this.scheme = scheme;
  }

  void add(Graded.Row row, @Nullable Grade grade) throws IOException {
    List<Verdict> verdicts = grade == null ? List.of() : grade.verdicts();
    Map<String, Object> values = new HashMap<>();
    values.put("index", students++);
    values.put("row", row);
    values.put("isLate", row.label().late().equals("yes"));
    values.put("score", grade == null ? "" : Scheme.rounded(grade.score()).toString());
    values.put("tally", grade == null ? "not graded" : grade.tally());
    values.put("gap", grade == null ? String.valueOf(scheme.stages().size()) : "");
    values.put("cells", verdicts.stream().map(ClassPage::cell).toList());
    values.put("feedback", grade == null ? List.of() : feedback(grade));
    values.put("code", grade == null ? List.of() : code(grade.work()));
    out.keep("rows", rowTemplate.fill(values));
    out.keep("students", studentTemplate.fill(values));
    if (grade != null) {
      count(row.student(), grade);
    }
  }

  /** Work that could not be read says nothing about where the class is stuck. */
  private void count(String student, Grade grade) {
    scores.add(grade.score());
    grade.verdicts().stream()
        .filter(scheme::earns)
        .forEach(each -> earned.merge(each.stage(), 1, Integer::sum));
    grade.verdicts().forEach(verdict -> mistakes.add(student, verdict));
    grade.verdicts().stream()
        .filter(
            verdict ->
                !scheme.earns(verdict)
                    && !grade.work().setAside().containsKey(verdict.stage().file()))
        .findFirst()
        .ifPresent(
            first -> stuck.computeIfAbsent(first.stage(), stage -> new ArrayList<>()).add(student));
  }

  void write(String title, List<String> remarks) throws IOException {
    Collections.sort(scores);
    Map<String, Object> values = new HashMap<>();
    values.put("title", Escape.line(title));
    values.put("remarks", remarks);
    values.put("students", Text.count(students, "student"));
    values.put("max", Scheme.rounded(scheme.max()));
    values.put("median", scores.isEmpty() ? "" : median().toString());
    values.put("full", scores.stream().filter(score -> score.compareTo(scheme.max()) == 0).count());
    values.put("strict", scheme.strict());
    values.put(
        "columns",
        scheme.stages().stream()
            .map(stage -> new Column(stage.number(), stage.id(), earned.getOrDefault(stage, 0)))
            .toList());
    values.put("stuck", stuck());
    values.put("mistakes", mistakes.commonest());
    values.put("style", Template.resource("page.css"));
    values.put("script", Template.resource("page.js"));
    String[] around =
        Template.named("page.html").fill(values).split("<!-- (rows|students) -->", -1);
    out.write("index.html", around[0]);
    out.write("index.html", file -> out.recall("rows", file));
    out.write("index.html", around[1]);
    out.write("index.html", file -> out.recall("students", file));
    out.write("index.html", around[2]);
  }

  private BigDecimal median() {
    BigDecimal middleTwo = scores.get((scores.size() - 1) / 2).add(scores.get(scores.size() / 2));
    return Scheme.rounded(middleTwo.multiply(new BigDecimal("0.5")));
  }

  private List<Stuck> stuck() {
    int most = stuck.values().stream().mapToInt(List::size).max().orElse(1);
    List<Stuck> bars = new ArrayList<>();
    for (Stage stage : scheme.stages()) {
      List<String> names = stuck.get(stage);
      if (names != null) {
        bars.add(
            new Stuck(
                stage.title(), names.size(), 100 * names.size() / most, String.join(", ", names)));
      }
    }
    return bars;
  }

  private static Cell cell(Verdict verdict) {
    String standing = Grade.standing(verdict);
    return new Cell(
        verdict.stage().number(), verdict.id(), standing, requireNonNull(SIGNS.get(standing)));
  }

  private static List<Feedback> feedback(Grade grade) {
    return grade.verdicts().stream()
        .map(
            verdict ->
                new Feedback(
                    verdict.stage().number(),
                    verdict.stage().title(),
                    Grade.standing(verdict),
                    grade.earned(verdict) + "/" + grade.worth(verdict),
                    TextReport.explanation(grade, verdict),
                    verdict.place().file(),
                    verdict.place().line()))
        .toList();
  }

  private static List<Code> code(Work work) {
    return work.sources().files().entrySet().stream()
        .map(
            file ->
                new Code(
                    file.getKey(),
                    Escape.line(work.origin(file.getKey())),
                    Text.safe(file.getValue().replace("\t", "    "))))
        .toList();
  }
}

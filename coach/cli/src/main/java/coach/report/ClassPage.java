package coach.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Points;
import coach.course.Stage;
import coach.course.Text;
import coach.grade.Copying;
import coach.grade.Graded;
import coach.grade.Scheme;
import coach.grade.Score;
import coach.grade.StageFeedback;
import coach.grade.Student;
import coach.grade.WorkFeedback;
import coach.screen.Escape;
import coach.source.Sources;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The class's index.html: one page that needs no other file. */
final class ClassPage {
  private record Cell(int number, String id, String standing, String sign) {}

  private record Section(
      int number,
      String title,
      String standing,
      String points,
      String text,
      String trace,
      String edit,
      String file,
      int from,
      int to,
      boolean pinpointed) {}

  private record Code(String file, String origin, String text) {}

  private record Column(int number, String id, int earned) {}

  private record Stuck(String title, int count, int percent, String students) {}

  /** Its left and right are the ids of the templates that hold the two. */
  private record Pair(Copying.Flag flag, String left, String right, String files) {}

  private record Answer(String id, List<Code> code) {}

  /** Each status has a shape of its own, so that nothing depends on colour. */
  private static final Map<String, String> SIGNS =
      Map.of("passed", "✓", "carried", "→", "failed", "✗", "todo", "·", "skipped", "S");

  private final Template rowTemplate = Template.named("row.html");
  private final Template studentTemplate = Template.named("student.html");
  private final ResultsFolder out;
  private final Scheme scheme;
  private final Layout layout;
  private final CommonMistakes mistakes = new CommonMistakes();
  private final Map<Stage, List<String>> stuck = new HashMap<>();
  private final Map<Stage, Integer> earned = new HashMap<>();
  private final List<BigDecimal> scores = new ArrayList<>();
  private final Map<String, Integer> indexes = new HashMap<>();
  private final List<Student> handedIn = new ArrayList<>();
  private final List<String> withoutWork = new ArrayList<>();

  ClassPage(ResultsFolder out, Scheme scheme, Layout layout) {
    this.out = out;
    this.scheme = scheme;
    this.layout = layout;
  }

  void add(Graded graded) throws IOException {
    Student student = graded.who().student();
    Score score = graded.score();
    WorkFeedback feedback = score.feedback();
    Map<String, Object> values = new HashMap<>();
    values.put("index", indexes.size());
    indexes.put(student.name(), indexes.size());
    values.put("student", student.name());
    values.put("note", String.join(" ", score.notes()));
    values.put("comments", score.comments());
    values.put("submitted", Escape.line(graded.work().submitted()));
    values.put("isLate", score.late().equals("yes"));
    values.put("score", GradesFile.number(score.value()));
    values.put("numbers", layout.numbers(score));
    values.put("texts", layout.texts(student));
    values.put("tally", score.tally());
    values.put("gap", feedback.stages().isEmpty() ? String.valueOf(scheme.stages().size()) : "");
    values.put("why", graded.work().isOurFault() ? "not graded" : "nothing handed in");
    values.put("cells", feedback.stages().stream().map(ClassPage::cell).toList());
    values.put("sections", feedback.stages().stream().map(each -> section(score, each)).toList());
    values.put("code", code(feedback.sources(), feedback::origin));
    out.keep("rows", rowTemplate.fill(values).getBytes(UTF_8));
    out.keep("students", studentTemplate.fill(values).getBytes(UTF_8));
    if (graded.who().handedIn()) {
      handedIn.add(student);
    } else {
      withoutWork.add(student.name());
    }
    count(student.name(), score);
  }

  /** Work that could not be read says nothing about where the class is stuck. */
  private void count(String student, Score score) {
    WorkFeedback feedback = score.feedback();
    if (score.value() != null) {
      scores.add(Points.rounded(score.value()));
    }
    feedback.stages().stream()
        .filter(scheme::earns)
        .forEach(each -> earned.merge(each.stage(), 1, Integer::sum));
    feedback.stages().forEach(each -> mistakes.add(student, each));
    feedback.stages().stream()
        .filter(each -> !scheme.earns(each) && !feedback.isUnread(each))
        .findFirst()
        .ifPresent(
            first -> stuck.computeIfAbsent(first.stage(), stage -> new ArrayList<>()).add(student));
  }

  void write(String title, List<String> notices, List<Copying.Flag> flags) throws IOException {
    Collections.sort(scores);
    BigDecimal max = Points.rounded(scheme.max());
    List<String> absent = layout.gradebook() == null ? withoutWork : layout.absent(handedIn);
    Map<String, Object> values = new HashMap<>();
    values.put("title", Escape.line(title));
    values.put("notices", notices);
    values.put("students", Text.count(indexes.size(), "student"));
    values.put("max", max);
    values.put("median", scores.isEmpty() ? "" : median().toString());
    values.put("full", scores.stream().filter(score -> score.compareTo(max) >= 0).count());
    values.put("strict", scheme.strict());
    values.put("numberHeadings", layout.numberHeadings());
    values.put("textHeadings", layout.textHeadings());
    values.put("beforeStages", 1 + layout.numberHeadings().size() + layout.textHeadings().size());
    values.put(
        "columns",
        scheme.stages().stream()
            .map(stage -> new Column(stage.number(), stage.id(), earned.getOrDefault(stage, 0)))
            .toList());
    values.put("stuck", stuck());
    values.put("mistakes", mistakes.commonest());
    values.put("remarks", mistakes.remarks());
    values.put("hasRemarks", !mistakes.remarks().isEmpty());
    values.put("absent", String.join("; ", absent));
    values.put("absentCount", absent.size());
    values.put("pairs", flags.stream().map(this::pair).toList());
    values.put("pairCount", flags.isEmpty() ? "" : String.valueOf(flags.size()));
    values.put("answers", answers(flags));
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
    return Points.rounded(middleTwo.multiply(new BigDecimal("0.5")));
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

  private Pair pair(Copying.Flag flag) {
    return new Pair(
        flag,
        "student-" + indexes.get(flag.student()),
        flag.answer() == null ? "student-" + indexes.get(flag.other()) : idOf(flag),
        Course.track(flag.track()).stream().map(Stage::file).distinct().collect(joining(" ")));
  }

  private static String idOf(Copying.Flag flag) {
    return flag.other().replace(' ', '-');
  }

  /** The page holds an answer of the course only if someone's work is the same as it. */
  private static Collection<Answer> answers(List<Copying.Flag> flags) {
    Map<String, Answer> answers = new TreeMap<>();
    for (Copying.Flag flag : flags) {
      Sources answer = flag.answer();
      if (answer != null) {
        answers.computeIfAbsent(idOf(flag), id -> new Answer(id, code(answer, file -> file)));
      }
    }
    return answers.values();
  }

  private static Cell cell(StageFeedback each) {
    return new Cell(
        each.stage().number(),
        each.id(),
        each.standing(),
        requireNonNull(SIGNS.get(each.standing())));
  }

  private static Section section(Score score, StageFeedback each) {
    return new Section(
        each.stage().number(),
        each.stage().title(),
        each.standing(),
        score.fraction(each),
        TextReport.explanation(score.feedback(), each),
        each.trace(),
        each.edit(),
        each.place().file(),
        each.from(),
        each.to(),
        each.pinpointed());
  }

  private static List<Code> code(Sources sources, UnaryOperator<String> origin) {
    return sources.files().entrySet().stream()
        .map(
            file ->
                new Code(
                    file.getKey(),
                    origin.apply(file.getKey()),
                    Text.safe(file.getValue().replace("\t", "    "))))
        .toList();
  }
}

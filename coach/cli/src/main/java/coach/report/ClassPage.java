package coach.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.Points;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.course.Times;
import coach.grade.Copying;
import coach.grade.PointScheme;
import coach.grade.Score;
import coach.grade.StageFeedback;
import coach.grade.Student;
import coach.grade.WorkFeedback;
import coach.screen.Escape;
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
  private record Cell(int number, String id, String standing, String sign, String points) {}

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

  private record Stuck(String title, int count, int percent, List<CommonMistakes.Maker> students) {}

  /** Its left and right are the ids of the templates that hold the two. */
  private record Pair(Copying.Flag flag, String left, String right, String files) {}

  private record Answer(String id, List<Code> code) {}

  /** Each status has a shape of its own, so that nothing depends on colour. */
  private static final Map<String, String> SIGNS =
      Map.of(
          "passed", "✓", "carried", "→", "failed", "✗", "todo", "·", "skipped", "S", "decided", "✎",
          "unread", "?");

  private final Template rowTemplate = Template.named("row.html");
  private final Template studentTemplate = Template.named("student.html");
  private final Draft out;
  private final PointScheme scheme;
  private final ExtraColumns extra;
  private final CommonMistakes mistakes = new CommonMistakes();
  private final Map<Stage, List<CommonMistakes.Maker>> stuck = new HashMap<>();
  private final Map<Stage, Integer> earned = new HashMap<>();
  private final List<BigDecimal> scores = new ArrayList<>();
  private final Map<String, Integer> indexes = new HashMap<>();

  ClassPage(Draft out, PointScheme scheme, ExtraColumns extra) {
    this.out = out;
    this.scheme = scheme;
    this.extra = extra;
  }

  void add(Score score) throws IOException {
    Student student = score.student();
    int index = indexes.size();
    WorkFeedback feedback = score.feedback();
    Map<String, Object> values = new HashMap<>();
    values.put("index", index);
    indexes.put(student.name(), index);
    values.put(
        "aliases",
        Escape.line(
            student.rows().stream()
                .flatMap(row -> row.names().stream())
                .distinct()
                .collect(joining(" "))));
    values.put("student", student.name());
    values.put("note", String.join(" ", score.notes()));
    values.put("comments", score.comments());
    values.put("submitted", Escape.line(score.record().submitted()));
    values.put("isLate", score.late().equals("yes"));
    values.put("score", score.isExcused() ? "EX" : GradesFile.number(score.value()));
    values.put("numbers", extra.numbers(score));
    values.put("texts", extra.texts(student));
    values.put("tally", score.tally());
    values.put("gap", feedback.stages().isEmpty() ? String.valueOf(scheme.stages().size()) : "");
    values.put("why", score.isOurFault() ? "not graded" : "nothing handed in");
    values.put("cells", feedback.stages().stream().map(each -> cell(score, each)).toList());
    values.put("sections", feedback.stages().stream().map(each -> section(score, each)).toList());
    values.put("code", code(feedback.sources(), feedback::origin));
    out.keep("rows", rowTemplate.fill(values).getBytes(UTF_8));
    out.keep("students", studentTemplate.fill(values).getBytes(UTF_8));
    if (!score.isExcused()) {
      count(index, score);
    }
  }

  /** Marks count as they were decided. Unread work says nothing about where the class is stuck. */
  private void count(int index, Score score) {
    if (score.value() != null) {
      scores.add(Points.rounded(score.value()));
    }
    boolean isStuck = false;
    for (StageFeedback each : score.feedback().stages()) {
      CommonMistakes.Maker student =
          new CommonMistakes.Maker(score.student().name(), index, each.stage().number());
      mistakes.addRemarks(student, each);
      if (score.earns(each)) {
        earned.merge(each.stage(), 1, Integer::sum);
      } else if (!score.feedback().isUnread(each)) {
        mistakes.add(student, each);
        if (!isStuck) {
          stuck.computeIfAbsent(each.stage(), stage -> new ArrayList<>()).add(student);
          isStuck = true;
        }
      }
    }
  }

  void write(ClassReport.Heading heading, List<Copying.Flag> flags) throws IOException {
    Collections.sort(scores);
    BigDecimal max = Points.rounded(scheme.max());
    Map<String, Object> values = new HashMap<>();
    values.put("title", Escape.line(heading.title()));
    values.put("deadline", deadline(heading.assignment()));
    values.put("notices", heading.notices());
    values.put("questions", heading.questions());
    values.put(
        "questionCount",
        heading.questions().isEmpty() ? "" : String.valueOf(heading.questions().size()));
    values.put("students", Text.count(indexes.size(), "student"));
    values.put("max", max);
    values.put("median", scores.isEmpty() ? "" : median().toString());
    values.put("full", scores.stream().filter(score -> score.compareTo(max) >= 0).count());
    values.put("strict", scheme.strict());
    values.put("numberHeadings", extra.numberHeadings());
    values.put("textHeadings", extra.textHeadings());
    values.put(
        "columns",
        scheme.stages().stream()
            .map(stage -> new Column(stage.number(), stage.id(), earned.getOrDefault(stage, 0)))
            .toList());
    values.put("stuck", stuck());
    values.put("mistakes", mistakes.commonest());
    values.put("remarks", mistakes.remarks());
    values.put("hasRemarks", !mistakes.remarks().isEmpty());
    values.put("absent", String.join("; ", heading.absent()));
    values.put("absentCount", heading.absent().size());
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

  private static String deadline(Assignment set) {
    Assignment.Late late = set.late();
    if (set.due() == null) {
      return "";
    }
    String due = "Due " + Times.inWords(set.due()) + ".";
    return late == null
        ? due
        : due
            + " Each day late costs "
            + Points.rounded(late.percent())
            + "%"
            + (late.days() == null
                ? "."
                : ", and work is taken for " + Text.count(late.days(), "day") + ".");
  }

  private BigDecimal median() {
    BigDecimal middleTwo = scores.get((scores.size() - 1) / 2).add(scores.get(scores.size() / 2));
    return Points.rounded(middleTwo.multiply(new BigDecimal("0.5")));
  }

  private List<Stuck> stuck() {
    int most = stuck.values().stream().mapToInt(List::size).max().orElse(1);
    List<Stuck> bars = new ArrayList<>();
    for (Stage stage : scheme.stages()) {
      List<CommonMistakes.Maker> names = stuck.get(stage);
      if (names != null) {
        bars.add(new Stuck(stage.title(), names.size(), 100 * names.size() / most, names));
      }
    }
    return bars;
  }

  private Pair pair(Copying.Flag flag) {
    return new Pair(
        flag,
        "student-" + indexes.get(flag.student()),
        flag.answer() == null ? "student-" + indexes.get(flag.other()) : idOf(flag),
        scheme.stages().stream()
            .filter(stage -> stage.track().equals(flag.track()))
            .map(Stage::file)
            .distinct()
            .collect(joining(" ")));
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

  private static Cell cell(Score score, StageFeedback each) {
    String standing = standing(score, each);
    return new Cell(
        each.stage().number(),
        each.id(),
        standing,
        requireNonNull(SIGNS.get(standing)),
        score.fraction(each));
  }

  private static String standing(Score score, StageFeedback each) {
    if (score.isDecided(each)) {
      return "decided";
    }
    return score.points().containsKey(each.stage()) ? each.standing() : "unread";
  }

  private static Section section(Score score, StageFeedback each) {
    return new Section(
        each.stage().number(),
        each.stage().title(),
        standing(score, each),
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

package coach.classroom;

import static java.util.Objects.requireNonNull;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Text;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.grade.Attempt;
import coach.grade.ClassRecords;
import coach.grade.Deadline;
import coach.grade.PointScheme;
import coach.grade.Question;
import coach.grade.Roster;
import coach.grade.ScoreRules;
import coach.grade.Student;
import coach.grade.StudentRecord;
import coach.grade.WorkFeedback;
import coach.gradebook.Gradebook;
import coach.gradebook.RowFinder;
import coach.intake.Download;
import coach.intake.Work;
import coach.report.ClassReport;
import coach.report.ExtraColumns;
import coach.report.FilledGradebook;
import coach.report.GradesFile;
import coach.screen.Escape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of {@code kata grade}. It adds what it is given to what the folder holds, and works out
 * every mark afresh from that. So a merge and a full run differ only in which students they keep.
 */
public final class GradingRun {
  /**
   * What the instructor asked for.
   *
   * @param isDetailed whether an assignment or decisions were given
   * @param column the gradebook's, or ""
   */
  public record Request(
      @Nullable Path download,
      Path out,
      boolean isMerge,
      Assignment assignment,
      boolean isDetailed,
      @Nullable Path decisions,
      @Nullable Path gradebook,
      String column,
      boolean keepsGrades,
      boolean quick) {}

  /**
   * What came of it.
   *
   * @param source what the download was, or "" if there was none
   * @param given of how many students it held work
   * @param stagesJudged how many verdicts were not known already
   * @param before the scores that the folder held, by student
   * @param dropped whose earlier work is now only in the folder {@code aside}
   */
  public record Outcome(
      String source,
      int given,
      int stagesJudged,
      ClassReport report,
      ClassReport.Heading heading,
      boolean hasGradebook,
      Map<String, String> before,
      List<String> dropped,
      Optional<Path> aside) {}

  public static final String NOTHING_CARRIED =
      "This copy has no answers, so nothing is carried: grade with the instructor's copy.";

  private final ResultsFolder folder;
  private final Request request;
  private final ContentStore store;
  private final @Nullable StoredClass earlier;
  private final PointScheme scheme;
  private final RunInputs inputs;
  private final AttemptList attempts;
  private final List<String> notices = new ArrayList<>();
  private final List<Question> questions = new ArrayList<>();
  private String source = "";
  private List<String> dropped = List.of();

  /** Reads all that it is given, and judges nothing yet. */
  public GradingRun(ResultsFolder folder, @Nullable StoredClass earlier, Request request)
      throws IOException {
    this.folder = folder;
    this.earlier = earlier;
    this.request = request;
    store = new ContentStore(request.assignment().course(), folder);
    if (earlier != null) {
      earlier.mustNotGrowInto(request.assignment(), request.isMerge());
    }
    scheme = PointScheme.of(request.assignment());
    if (request.isMerge() && earlier != null && earlier.isInFirstFormat()) {
      new FirstFormat(request.assignment().course(), folder.path()).mustFit(scheme);
    }
    inputs = new RunInputs(request, earlier, folder.draft());
    attempts =
        new AttemptList(
            earlier == null ? List.of() : earlier.attempts(),
            request.isMerge(),
            store,
            scheme.stages(),
            this::roster);
    if (request.download() != null) {
      receive(request.download());
    }
    if (request.gradebook() != null) {
      attempts.takeTimesFromGradebook();
    }
  }

  private Roster roster(List<Attempt> some) {
    return new Roster(some, inputs.gradebook(), inputs.decisions(), request.assignment().zone());
  }

  private void receive(Path path) throws IOException {
    try (Download download = new Download(request.assignment().course(), path, request.isMerge())) {
      source = download.lms().description();
      attempts.add(request.assignment().course(), download.submissions());
      if (!download.ignored().isEmpty()) {
        notices.add(
            Escape.line(
                "Not taken for a student's work: " + String.join(", ", download.ignored()) + "."));
      }
    }
    if (!request.isMerge() && earlier != null) {
      dropped = attempts.keepOnlyThoseGiven(earlier.isFor(request.assignment()));
    }
  }

  /** Tells the listener how many students are done, and of how many. */
  public Outcome finish(List<Engine> engines, BiConsumer<Integer, Integer> progress)
      throws IOException {
    Gradebook book = inputs.gradebook();
    Assignment assignment = request.assignment();
    ScoreRules rules =
        new ScoreRules(
            scheme,
            Deadline.of(assignment),
            book == null ? scheme.max() : book.finalMax(scheme.outOf()));
    Roster roster = roster(attempts.all());
    ClassRecords records =
        new ClassRecords(
            roster, inputs.decisions(), rules.deadline(), scheme.stages(), store::filesOf);
    ClassReport report =
        new ClassReport(
            folder.draft(), scheme, new ExtraColumns(inputs.isDetailed(), book != null));
    VerdictCache verdicts = new VerdictCache(store, CourseDigest.of(assignment.course()));
    progress.accept(0, records.all().size());
    EnginePool.run(
        engines,
        records.all(),
        (record, engine) -> rules.score(record, feedback(record, verdicts, engine)),
        score -> {
          report.add(score);
          questions.addAll(new OpenQuestions(request.out()).about(score));
          progress.accept(report.marks().size(), records.all().size());
        });
    Map<String, String> before = scoresBefore();
    Set<String> given = attempts.given(roster.students());
    questions.addAll(records.questions());
    notices.addAll(assignment.course().hasAnswers() ? List.of() : List.of(NOTHING_CARRIED));
    Stream.of(inputs.notices(), report.notices(), records.notices()).forEach(notices::addAll);
    MergeRemarks merging =
        new MergeRemarks(
            attempts, roster.students(), request.isMerge() ? given : Set.of(), before.keySet());
    notices.addAll(merging.notices());
    questions.addAll(merging.questions());
    List<String> absent = fillGradebook(roster, rules, report);
    ClassReport.Heading heading =
        new ClassReport.Heading(title(), assignment, notices, questions, absent);
    report.finish(heading);
    inputs.stored(attempts.all()).writeTo(folder.draft());
    Optional<Path> aside = folder.commit(!dropped.isEmpty());
    return new Outcome(
        source,
        given.size(),
        verdicts.runs(),
        report,
        heading,
        book != null,
        before,
        dropped,
        aside);
  }

  /** Gives the names of those who handed in nothing. */
  private List<String> fillGradebook(Roster roster, ScoreRules rules, ClassReport report)
      throws IOException {
    RowFinder finder = roster.gradebook().orElse(null);
    if (finder == null) {
      return roster.students().stream()
          .filter(each -> each.attempts().isEmpty())
          .map(Student::name)
          .toList();
    }
    FilledGradebook filled =
        new FilledGradebook(finder, rules, inputs.keepsGrades(), report.marks());
    folder.draft().write(FilledGradebook.NAME, filled.text());
    notices.addAll(filled.notices());
    questions.addAll(filled.questions());
    return filled.absent();
  }

  /** A fault of ours leaves the student without a score, and is not remembered. */
  private WorkFeedback feedback(StudentRecord record, VerdictCache verdicts, Engine engine) {
    Attempt attempt = record.attempt();
    if (attempt == null) {
      return WorkFeedback.none("Nothing was handed in.");
    }
    try {
      Work work =
          Work.read(store.filesOf(attempt).preferring(record.chosenFiles()), scheme.stages())
              .withPassingCells(engine);
      return WorkFeedback.of(
          work,
          scheme.stages(),
          stages ->
              verdicts.of(
                  work.sources(),
                  stages,
                  engine,
                  request.quick(),
                  request.quick() || request.isMerge()));
    } catch (UncheckedIOException | BadInput aboutTheWholeRun) {
      throw aboutTheWholeRun;
    } catch (CheckerFailed e) {
      return WorkFeedback.none("Not graded. " + e.getMessage());
    } catch (RuntimeException | StackOverflowError e) {
      return WorkFeedback.none(
          "Not graded. kata itself failed, which is no verdict on the code: "
              + Text.cut(e.toString(), 300));
    }
  }

  private Map<String, String> scoresBefore() throws IOException {
    Map<String, String> scores = new HashMap<>();
    Path file = folder.path().resolve(GradesFile.NAME);
    if (Files.exists(file)) {
      GradesFile.read(file).stream().skip(1).forEach(row -> scores.put(row.get(0), row.get(1)));
    }
    return scores;
  }

  private String title() throws IOException {
    Path named = request.isMerge() ? folder.path() : requireNonNull(request.download());
    return request.assignment().name().isEmpty()
        ? String.valueOf(named.toRealPath().getFileName())
        : request.assignment().name();
  }
}

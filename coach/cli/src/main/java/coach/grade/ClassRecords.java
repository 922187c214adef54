package coach.grade;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import coach.course.Stage;
import coach.course.Text;
import coach.course.Times;
import coach.gradebook.GradebookRow;
import coach.intake.HandedIn;
import coach.intake.Work;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Works out, for each student, which attempt counts, by what deadline, and under which decisions.
 * With {@link ScoreRules} it is the one function from what was handed in to the marks. It depends
 * on nothing but its arguments, so it cannot matter by which runs they came.
 */
public final class ClassRecords {
  private final Deadline deadline;
  private final List<Stage> stages;
  private final Function<Attempt, HandedIn> files;
  private final Map<String, Student> students = new LinkedHashMap<>();
  private final Map<String, List<Decision>> decided = new HashMap<>();
  private final Map<Attempt, Boolean> holdsCode = new HashMap<>();

  /** For each student who is graded on another's work, whose. */
  private final Map<String, String> partners = new HashMap<>();

  /** For each attempt, all who can be graded on it. */
  private final Map<Attempt, List<Student>> authors = new HashMap<>();

  private final Map<Decision, Attempt> attemptsNamed = new HashMap<>();
  private final Map<Attempt, String> decidedTimes = new HashMap<>();
  private final List<Question> questions;
  private final List<String> notices;
  private final List<StudentRecord> records;

  public ClassRecords(
      Roster roster,
      Decisions decisions,
      Deadline deadline,
      List<Stage> stages,
      Function<Attempt, HandedIn> files) {
    this.deadline = deadline;
    this.stages = stages;
    this.files = files;
    questions = new ArrayList<>(roster.questions());
    notices = roster.notices();
    roster.students().forEach(each -> students.put(each.name(), each));
    decisions
        .of(Decision.Kind.SAME_AS)
        .forEach(
            each ->
                roster
                    .subjectOf(each)
                    .ifPresent(
                        one -> roster.partnerIn(each).ifPresent(other -> pair(each, one, other))));
    for (Student each : students.values()) {
      attemptsOf(each.name())
          .forEach(attempt -> authors.computeIfAbsent(attempt, key -> new ArrayList<>()).add(each));
    }
    decisions.all().forEach(each -> roster.subjectOf(each).ifPresent(name -> give(each, name)));
    Map<String, ChosenAttempt> chosen = new HashMap<>();
    students.keySet().stream()
        .filter(name -> !attemptsOf(name).isEmpty())
        .forEach(name -> chosen.put(name, choose(name)));
    records = students.values().stream().map(each -> recordOf(each, chosen)).toList();
  }

  /** In order of name. */
  public List<StudentRecord> all() {
    return records;
  }

  public List<Question> questions() {
    return questions;
  }

  public List<String> notices() {
    return notices;
  }

  /** Whichever way round the row names them, the one who has code is the author. */
  private void pair(Decision decision, String one, String other) {
    if (author(one).equals(author(other))) {
      return;
    }
    if (attemptsOf(other).stream().anyMatch(this::holdsCode)) {
      partners.put(one, author(other));
    } else if (attemptsOf(one).stream().anyMatch(this::holdsCode)) {
      partners.put(author(other), author(one));
    } else {
      questions.add(decision.notApplied("neither of them handed in any code"));
    }
  }

  private String author(String name) {
    String partner = partners.get(name);
    return partner == null ? name : author(partner);
  }

  private List<Attempt> attemptsOf(String name) {
    return requireNonNull(students.get(author(name))).attempts();
  }

  private boolean holdsCode(Attempt attempt) {
    return holdsCode.computeIfAbsent(
        attempt, key -> Work.read(files.apply(attempt), stages).holdsCode(stages.get(0).course()));
  }

  private void give(Decision decision, String name) {
    List<Attempt> attempts = attemptsOf(name);
    Optional<Attempt> found =
        switch (decision.kind()) {
          case ATTEMPT -> ChosenAttempt.named(attempts, decision);
          case SUBMITTED ->
              ChosenAttempt.last(attempts.stream().filter(each -> each.submitted().isEmpty()));
          case FILE ->
              ChosenAttempt.last(
                  attempts.stream().filter(each -> files.apply(each).has(decision.value())));
          default -> Optional.empty();
        };
    String whyNot =
        switch (decision.kind()) {
          case STAGE -> stages.contains(decision.stage()) ? "" : "that stage was not set";
          case ATTEMPT ->
              found.isPresent()
                  ? ""
                  : "it names none of the " + Text.count(attempts.size(), "attempt");
          case SUBMITTED ->
              found.isPresent()
                  ? ""
                  : "there is no attempt without a time. To excuse lateness, use due";
          case FILE -> found.isPresent() ? "" : "no such file was handed in";
          case DUE -> deadline.due() != null ? "" : "the assignment has no due, so nothing is late";
          default -> "";
        };
    if (!whyNot.isEmpty()) {
      questions.add(decision.notApplied(whyNot));
      return;
    }
    decided.computeIfAbsent(name, key -> new ArrayList<>()).add(decision);
    if (decision.kind() == Decision.Kind.ATTEMPT) {
      attemptsNamed.put(decision, found.orElseThrow());
    } else if (decision.kind() == Decision.Kind.SUBMITTED) {
      ZonedDateTime time = requireNonNull(decision.time()).withZoneSameInstant(deadline.zone());
      decidedTimes.put(found.orElseThrow(), Times.plain(time.toLocalDateTime().toString()));
    }
  }

  private Decisions decisionsOf(Student student) {
    return new Decisions(decided.getOrDefault(student.name(), List.of()));
  }

  private List<Student> authorsOf(Attempt attempt) {
    return requireNonNull(authors.get(attempt));
  }

  /** The latest that any of these has: the class's, the LMS's, or one that was decided. */
  private Deadline deadlineOf(List<Student> together) {
    Deadline latest = deadline;
    for (Student each : together) {
      latest =
          decisionsOf(each)
              .last(Decision.Kind.DUE)
              .map(Decision::time)
              .map(latest::extendedTo)
              .orElse(latest);
      for (GradebookRow row : each.rows()) {
        latest = latest.extendedTo(row.due());
      }
    }
    return latest;
  }

  private String timeOf(Attempt attempt) {
    return decidedTimes.getOrDefault(attempt, attempt.submitted());
  }

  /**
   * The one that was decided on; or else the latest that may hold code and came in time; or else
   * the latest that holds code, so that the instructor sees what an extension would be worth.
   */
  private ChosenAttempt choose(String name) {
    List<Attempt> all = attemptsOf(name);
    if (all.size() == 1) {
      return new ChosenAttempt(all.get(0), "");
    }
    Optional<Attempt> byDecision =
        all.stream()
            .flatMap(each -> authorsOf(each).stream())
            .flatMap(each -> decisionsOf(each).of(Decision.Kind.ATTEMPT))
            .filter(each -> all.contains(attemptsNamed.get(each)))
            .max(Comparator.comparingInt(Decision::line))
            .map(attemptsNamed::get);
    if (byDecision.isPresent()) {
      return ChosenAttempt.among(all, byDecision.get(), "the instructor chose it");
    }
    Attempt tooLate = null;
    for (int i = all.size() - 1; i >= 0; i--) {
      Attempt each = all.get(i);
      // One that Gradescope left out stands in only for an active one that would score nothing.
      if (each.isAbsent()
          ? all.subList(0, i).stream().allMatch(Attempt::isAbsent) || tooLate != null
          : holdsCode(each)) {
        if (!deadlineOf(authorsOf(each)).isClosed(timeOf(each))) {
          askAboutUnread(name, all, i);
          return ChosenAttempt.among(
              all, each, tooLate == null ? "no later one holds code" : "later work came too late");
        }
        tooLate = tooLate == null && !each.isAbsent() ? each : tooLate;
      }
    }
    return ChosenAttempt.among(
        all, requireNonNullElse(tooLate, all.get(all.size() - 1)), "no later one holds code");
  }

  private void askAboutUnread(String name, List<Attempt> all, int counts) {
    all.stream()
        .skip(counts + 1L)
        .filter(each -> !each.isAbsent() && !deadlineOf(authorsOf(each)).isClosed(timeOf(each)))
        .flatMap(each -> files.apply(each).troubles().stream())
        .findFirst()
        .ifPresent(
            trouble ->
                questions.add(
                    new Question(
                        name
                            + " has the score of attempt "
                            + (counts + 1)
                            + ". In a later one, "
                            + trouble,
                        List.of(Question.row(name, "attempt", String.valueOf(counts + 1))))));
  }

  private StudentRecord recordOf(Student student, Map<String, ChosenAttempt> chosen) {
    ChosenAttempt own = chosen.get(student.name());
    if (own == null) {
      return new StudentRecord(
          student, null, "", "", deadlineOf(List.of(student)), decisionsOf(student), List.of());
    }
    Attempt attempt = own.attempt();
    String partner = partners.containsKey(student.name()) ? author(student.name()) : "";
    List<Decisions> ofTheOthers =
        authorsOf(attempt).stream()
            .filter(
                each ->
                    !each.name().equals(student.name())
                        && requireNonNull(chosen.get(each.name())).attempt().equals(attempt))
            .map(this::decisionsOf)
            .toList();
    List<String> notes =
        Stream.of(
                own.note(),
                partner.isEmpty() ? "" : "Graded on the work of " + partner + ".",
                student.rows().stream().anyMatch(GradebookRow::isDraft)
                    ? "In Moodle, this work is still a draft."
                    : "")
            .filter(note -> !note.isEmpty())
            .toList();
    return new StudentRecord(
        student,
        attempt,
        partner,
        timeOf(attempt),
        deadlineOf(authorsOf(attempt)),
        decisionsOf(student).sharedWith(ofTheOthers),
        notes);
  }
}

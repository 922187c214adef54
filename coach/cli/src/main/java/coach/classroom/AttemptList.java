package coach.classroom;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.grade.Attempt;
import coach.grade.Roster;
import coach.grade.Student;
import coach.gradebook.GradebookRow;
import coach.intake.Author;
import coach.intake.Lms;
import coach.intake.Receipt;
import coach.intake.Submission;
import coach.intake.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The attempts that a results folder holds, as one run adds to them. The same one twice is one. */
final class AttemptList {
  private final ContentStore store;
  private final List<Stage> stages;
  private final Function<List<Attempt>, Roster> rosterOf;
  private final boolean isMerge;
  private final List<Attempt> all;
  private final int arrival;

  /** Those that this run was given. */
  private final Set<Attempt> given = new HashSet<>();

  AttemptList(
      List<Attempt> earlier,
      boolean isMerge,
      ContentStore store,
      List<Stage> stages,
      Function<List<Attempt>, Roster> rosterOf) {
    this.store = store;
    this.stages = stages;
    this.rosterOf = rosterOf;
    this.isMerge = isMerge;
    all = new ArrayList<>(earlier);
    arrival = 1 + earlier.stream().mapToInt(Attempt::arrival).max().orElse(0);
  }

  List<Attempt> all() {
    return all;
  }

  /** The names of those whose work this run was given. */
  Set<String> given(List<Student> students) {
    Set<String> keys =
        given.stream()
            .flatMap(each -> each.receipt().authors().stream())
            .map(Author::key)
            .collect(toSet());
    return students.stream()
        .filter(each -> keysOf(each).anyMatch(keys::contains))
        .map(Student::name)
        .collect(toSet());
  }

  private static Stream<String> keysOf(Student student) {
    return student.authors().stream().map(Author::key);
  }

  /** Whether a merge was given this again, though it had it already. */
  boolean isRepeated(Attempt attempt) {
    return given.contains(attempt) && attempt.arrival() < arrival;
  }

  void add(Course course, List<Submission> submissions) {
    List<Attempt> earlier = List.copyOf(all);
    List<Attempt> fresh = new ArrayList<>();
    for (Submission each : submissions) {
      fresh.add(
          new Attempt(
              each.receipt(),
              arrival,
              each.order(),
              List.of(store.keep(each.unpack(course))),
              !each.whyAbsent().isEmpty(),
              0));
    }
    Map<String, List<Attempt>> byAuthor =
        earlier.stream().collect(groupingBy(each -> each.receipt().author().key()));
    Map<String, List<Attempt>> byName =
        earlier.stream()
            .filter(each -> each.soleOf() > 0)
            .collect(groupingBy(each -> Author.exact(each.receipt().author().name())));
    for (Attempt attempt : fresh) {
      // Format 1 did not keep every LMS's ids, so there a name must do.
      List<Attempt> twins =
          attempt.receipt().authors().stream()
              .flatMap(
                  author ->
                      Stream.concat(
                          byAuthor.getOrDefault(author.key(), List.of()).stream(),
                          byName.getOrDefault(Author.exact(author.name()), List.of()).stream()
                              .filter(each -> each.receipt().author().lms() == Lms.FOLDERS)))
              .filter(each -> isSame(each, attempt))
              .toList();
      Attempt twin =
          twins.stream().filter(all::contains).reduce((one, later) -> later).orElse(null);
      if (twin == null) {
        all.add(attempt);
        given.add(attempt);
      } else {
        Receipt receipt =
            attempt.submitted().isEmpty()
                ? attempt.receipt().at(twin.submitted())
                : attempt.receipt();
        // A whole class is as it now stands, but a merge of an old download changes nothing.
        Attempt kept = attempt.with(receipt, isMerge ? twin.arrival() : arrival);
        all.set(all.indexOf(twin), kept);
        given.add(kept);
      }
    }
  }

  private boolean isSame(Attempt known, Attempt fresh) {
    return (known.submitted().equals(fresh.submitted())
            || known.submitted().isEmpty()
            || fresh.submitted().isEmpty())
        && known.order() == fresh.order()
        && (known.soleOf() > 0
            ? codeOf(known).equals(codeOf(fresh))
            : known.contents().equals(fresh.contents()));
  }

  /** An earlier release kept nothing else. */
  private Sources codeOf(Attempt attempt) {
    return Work.read(store.filesOf(attempt), stages).sources();
  }

  /** Moodle's worksheet tells the time of each student's latest attempt, and of no other. */
  void takeTimesFromGradebook() {
    for (Student student : rosterOf.apply(all).students()) {
      String time =
          student.rows().stream()
              .map(GradebookRow::submitted)
              .max(Comparator.naturalOrder())
              .orElse("");
      List<Attempt> attempts = student.attempts();
      if (time.isEmpty() || attempts.isEmpty()) {
        continue;
      }
      Attempt latest = attempts.get(attempts.size() - 1);
      boolean isOfAnother = attempts.stream().anyMatch(each -> each.submitted().equals(time));
      boolean isNews =
          latest.submitted().isEmpty()
              ? !(isMerge && isOfAnother) && all.remove(latest)
              : !isOfAnother
                  && given.contains(latest)
                  && latest.receipt().author().lms() == Lms.MOODLE;
      if (isNews) {
        Attempt timed = latest.with(latest.receipt().at(time), latest.arrival());
        all.add(timed);
        if (given.contains(latest)) {
          given.add(timed);
        }
      }
    }
  }

  /**
   * Makes the class that of this run's download, and says whose work that leaves out.
   *
   * @param keepsHistory whether those who are in it keep their earlier attempts
   */
  List<String> keepOnlyThoseGiven(boolean keepsHistory) {
    List<Student> students = rosterOf.apply(all).students();
    Set<String> names = keepsHistory ? given(students) : Set.of();
    Set<String> staying =
        students.stream()
            .filter(each -> names.contains(each.name()))
            .flatMap(AttemptList::keysOf)
            .collect(toSet());
    Set<String> losing = new HashSet<>();
    for (Attempt each : List.copyOf(all)) {
      List<String> keys = each.receipt().authors().stream().map(Author::key).toList();
      if (!given.contains(each) && keys.stream().noneMatch(staying::contains)) {
        all.remove(each);
        losing.addAll(keys);
      }
    }
    return students.stream()
        .filter(each -> keysOf(each).anyMatch(losing::contains))
        .map(Student::name)
        .toList();
  }
}

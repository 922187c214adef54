package coach.grade;

import static java.util.Objects.requireNonNull;

import coach.intake.Label;
import coach.intake.Lms;
import coach.intake.Submission;
import coach.screen.Escape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is to be graded: those in the download, those of an earlier run, and those decided on. */
public final class Roster {
  private final Map<String, ToGrade> byName = new LinkedHashMap<>();
  private final Map<String, Set<String>> byAlias = new HashMap<>();
  private final List<String> notices = new ArrayList<>();
  private final @Nullable Matching gradebook;

  public Roster(List<ToGrade> earlier, @Nullable Matching gradebook) {
    this.gradebook = gradebook;
    earlier.forEach(this::put);
  }

  /** Each takes the place of the same student's earlier work. */
  public void add(Lms lms, List<Submission> submissions, boolean wantsTimes) {
    boolean isMerge = !byName.isEmpty();
    List<String> newcomers = new ArrayList<>();
    for (Submission submission : submissions) {
      Student student = new Student(submission.student(), lms, submission.latest().label());
      ToGrade earlier = isMerge ? earlier(student) : null;
      String submitted = wantsTimes ? timeInGradebook(student) : "";
      String late = "";
      if (earlier != null && earlier.own() instanceof HandIn.Kept kept) {
        Student known = earlier.student();
        student =
            lms == known.lms() || known.lms() == Lms.FOLDERS
                ? new Student(known.name(), lms, student.label())
                : known;
        submitted = submitted.isEmpty() && kept.partner().isEmpty() ? kept.submitted() : submitted;
        late = kept.late();
      } else {
        student = new Student(freeName(student.name(), student.label().id()), lms, student.label());
        newcomers.add(student.name());
      }
      put(ToGrade.of(student, new HandIn.Fresh(submission, submitted, late)));
    }
    if (isMerge && !newcomers.isEmpty()) {
      notices.add(
          "Not in the earlier results, and so added: " + String.join("; ", newcomers) + ".");
    }
  }

  /** Within one LMS, two ids are two people, whatever they are called. */
  private @Nullable ToGrade earlier(Student student) {
    for (String name :
        Stream.concat(Stream.of(student.label().id(), student.name()), student.aliases())
            .toList()) {
      List<ToGrade> found =
          named(name).stream()
              .filter(each -> each.own() instanceof HandIn.Kept)
              .filter(
                  each ->
                      student.lms() == Lms.FOLDERS
                          || student.lms() != each.student().lms()
                          || student.label().id().equals(each.student().label().id()))
              .toList();
      if (found.size() == 1) {
        return found.get(0);
      }
    }
    return null;
  }

  private String timeInGradebook(Student student) {
    return gradebook == null
        ? ""
        : gradebook.rowsOf(student).stream()
            .map(gradebook.book()::submitted)
            .findFirst()
            .orElse("");
  }

  private String freeName(String name, String id) {
    return byName.containsKey(name) ? freeName(Escape.line(name + " (" + id + ")"), id) : name;
  }

  void put(ToGrade person) {
    Student student = person.student();
    byName.put(student.name(), person);
    List<List<String>> rows = gradebook == null ? List.of() : gradebook.rowsOf(student);
    // What is decided for one member of a team is not meant for the rest.
    Stream<String> inGradebook =
        gradebook == null || rows.size() != 1 ? Stream.of() : gradebook.book().namesOf(rows.get(0));
    Stream.of(Stream.of(student.name(), student.label().id()), student.aliases(), inGradebook)
        .flatMap(names -> names.map(Student::bare))
        .filter(alias -> !alias.isEmpty())
        .forEach(
            alias -> byAlias.computeIfAbsent(alias, key -> new TreeSet<>()).add(student.name()));
  }

  /** Whoever has exactly this name; or else all who can be called so. */
  List<ToGrade> named(String typed) {
    ToGrade exact = byName.get(typed);
    return exact != null
        ? List.of(exact)
        : byAlias.getOrDefault(Student.bare(typed), Set.of()).stream()
            .map(name -> requireNonNull(byName.get(name)))
            .toList();
  }

  /**
   * Adds someone who handed in nothing. Where there is a gradebook they must be in it; where there
   * is none, only a partner is taken on trust.
   */
  Optional<ToGrade> enrol(String typed, boolean isPartner) {
    Student student = null;
    if (gradebook == null && isPartner) {
      student = new Student(Escape.line(typed), Lms.FOLDERS, Label.of(typed, typed));
      notices.add(student.name() + " handed in nothing, and was added as a partner.");
    } else if (gradebook != null && gradebook.named(typed).size() == 1) {
      List<String> row = gradebook.named(typed).iterator().next();
      Gradebook book = gradebook.book();
      if (gradebook.without(byName.values().stream().map(ToGrade::student)).contains(row)) {
        String name = freeName(Escape.line(book.nameOf(row)), book.idOf(row));
        student = new Student(name, book.lms(), Label.of(book.idOf(row), book.nameOf(row)));
      }
    }
    Optional<ToGrade> person =
        Optional.ofNullable(student).map(each -> ToGrade.of(each, new HandIn.Nothing()));
    person.ifPresent(this::put);
    return person;
  }

  /** Gives each decision to the student whom it names, and reports those that fit no one. */
  public void apply(Decisions decisions, Scheme scheme) {
    notices.addAll(new Deciding(this, scheme).apply(decisions));
  }

  /** In order of name. */
  public List<ToGrade> students() {
    return byName.values().stream()
        .sorted(Comparator.comparing(each -> each.student().name(), String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  public List<String> notices() {
    return notices;
  }
}

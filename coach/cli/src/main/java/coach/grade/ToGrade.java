package coach.grade;

import java.util.List;

/**
 * A student, and what their grade is to be made from.
 *
 * @param own what they handed in themselves
 * @param counts that, or their partner's
 * @param partner whose work counts, if not their own; or ""
 */
public record ToGrade(
    Student student, HandIn own, HandIn counts, String partner, Decisions decisions) {
  public static ToGrade of(Student student, HandIn work) {
    return new ToGrade(student, work, work, "", Decisions.NONE);
  }

  ToGrade with(Decision decision) {
    return new ToGrade(student, own, counts, partner, decisions.and(List.of(decision)));
  }

  /**
   * What was decided about the work goes with it, but for the reason for an extension, which may be
   * private. The student's own decisions come after.
   */
  ToGrade sharing(ToGrade other) {
    List<Decision> shared =
        other.decisions.all().stream()
            .filter(each -> each.kind().isAboutTheWork())
            .map(each -> each.kind() == Decision.Kind.DUE ? each.withoutComment() : each)
            .toList();
    return new ToGrade(
        student, own, other.own, other.student.name(), new Decisions(shared).and(decisions.all()));
  }

  public boolean handedIn() {
    return !(own instanceof HandIn.Nothing);
  }

  /** Whether all of it stays as an earlier run left it. */
  public boolean isKept() {
    return own instanceof HandIn.Kept && partner.isEmpty();
  }
}

package coach.grade;

import coach.course.Times;
import coach.intake.Submission;
import coach.intake.Work;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Says which of a student's attempts counts, and why. */
record Attempts(Submission.Attempt counts, List<String> notes) {
  /**
   * The one that was decided on; or else the latest that holds code and came in time; or else the
   * latest that holds code, so that the instructor sees what an extension would be worth.
   */
  static Attempts of(Submission submission, Deadline deadline, Decisions decisions) {
    List<Submission.Attempt> all = submission.attempts();
    if (all.size() == 1) {
      return new Attempts(all.get(0), List.of());
    }
    OptionalInt decided =
        decisions
            .last(Decision.Kind.ATTEMPT)
            .map(decision -> named(submission, decision))
            .orElse(OptionalInt.empty());
    if (decided.isPresent()) {
      return one(all, decided.getAsInt(), "the instructor chose it");
    }
    int tooLate = -1;
    for (int i = all.size() - 1; i >= 0; i--) {
      if (Work.holdsCode(all.get(i).uploads())) {
        if (!deadline.isClosed(all.get(i).label().submitted())) {
          return one(all, i, tooLate < 0 ? "no later one holds code" : "later work came too late");
        }
        tooLate = Math.max(tooLate, i);
      }
    }
    return one(all, tooLate < 0 ? all.size() - 1 : tooLate, "no later one holds code");
  }

  /** The index of the attempt that has this decision's number or time. */
  static OptionalInt named(Submission submission, Decision decision) {
    ZonedDateTime wanted = decision.time();
    return IntStream.range(0, submission.attempts().size())
        .filter(
            i ->
                wanted == null
                    ? i + 1 == decision.number().intValue()
                    : Times.parse(
                            submission.attempts().get(i).label().submitted(), wanted.getZone())
                        .filter(wanted::isEqual)
                        .isPresent())
        .max();
  }

  private static Attempts one(List<Submission.Attempt> all, int index, String why) {
    return new Attempts(
        all.get(index),
        List.of(
            index == all.size() - 1
                ? "The latest of " + all.size() + " attempts counts."
                : "Attempt " + (index + 1) + " of " + all.size() + " counts, since " + why + "."));
  }
}

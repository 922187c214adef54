package coach.grade;

import coach.course.Text;
import coach.screen.Escape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives decisions to the students of a roster, and pairs up partners. */
final class Deciding {
  private final Roster roster;
  private final Scheme scheme;
  private final List<String> problems = new ArrayList<>();

  /** For each student who is graded on another's work, whose. */
  private final Map<String, String> partners = new LinkedHashMap<>();

  Deciding(Roster roster, Scheme scheme) {
    this.roster = roster;
    this.scheme = scheme;
  }

  /** Returns what could not be done. Pairs come first, since they may add to the class. */
  List<String> apply(Decisions decisions) {
    decisions.of(Decision.Kind.SAME_AS).forEach(this::pair);
    decisions.all().stream()
        .filter(each -> each.kind() != Decision.Kind.SAME_AS)
        .forEach(this::give);
    partners.keySet().forEach(name -> roster.put(get(name).sharing(get(author(name)))));
    for (ToGrade each : roster.students()) {
      if (each.isKept() && each.own() instanceof HandIn.Kept kept && !kept.partner().isEmpty()) {
        problems.add(
            each.student().name()
                + " is still graded on the work of "
                + kept.partner()
                + ": to end that, grade their own again.");
      }
    }
    return problems;
  }

  private void give(Decision decision) {
    ToGrade person = find(decision, decision.student(), false).orElse(null);
    if (person == null) {
      return;
    }
    HandIn work = get(author(person.student().name())).own();
    boolean isAttempt = decision.kind() == Decision.Kind.ATTEMPT;
    if (decision.stage() != null && !scheme.stages().contains(decision.stage())) {
      problems.add(decision.problem("that stage was not set"));
    } else if (isAttempt
        && work instanceof HandIn.Fresh fresh
        && Attempts.named(fresh.submission(), decision).isEmpty()) {
      int count = fresh.submission().attempts().size();
      problems.add(decision.problem("it names none of the " + Text.count(count, "attempt")));
    } else {
      roster.put(person.with(decision));
      if (work instanceof HandIn.Kept kept
          && (isAttempt || decision.kind() == Decision.Kind.DUE)
          && kept.mayHaveMissed(decision)) {
        problems.add(
            Escape.line(
                "The decision \""
                    + decision.row()
                    + "\" may make another attempt count: grade that student again."));
      }
    }
  }

  /** Whichever way round the row names them, the one who has code is the author. */
  private void pair(Decision decision) {
    if (roster.named(decision.student()).isEmpty() && roster.named(decision.value()).isEmpty()) {
      problems.add(decision.problem("neither of them handed anything in"));
      return;
    }
    ToGrade student = find(decision, decision.student(), true).orElse(null);
    ToGrade other = student == null ? null : find(decision, decision.value(), true).orElse(null);
    if (student == null || other == null) {
      return;
    }
    roster.put(student.with(decision));
    String one = student.student().name();
    String two = author(other.student().name());
    if (author(one).equals(two)) {
      return;
    } else if (get(two).own().holdsOwnCode()) {
      partners.put(one, two);
    } else if (get(author(one)).own().holdsOwnCode()) {
      partners.put(two, author(one));
    } else {
      problems.add(decision.problem("neither of them handed in any code"));
    }
  }

  private Optional<ToGrade> find(Decision decision, String typed, boolean isPartner) {
    List<ToGrade> found = roster.named(typed);
    Optional<ToGrade> one =
        found.isEmpty()
            ? roster.enrol(typed, isPartner)
            : Optional.of(found.get(0)).filter(first -> found.size() == 1);
    if (one.isEmpty()) {
      problems.add(
          decision.problem(
              typed
                  + (found.isEmpty() ? " matches nobody" : " fits " + found.size() + " students")));
    }
    return one;
  }

  private String author(String name) {
    String partner = partners.get(name);
    return partner == null ? name : author(partner);
  }

  private ToGrade get(String name) {
    return roster.named(name).get(0);
  }
}

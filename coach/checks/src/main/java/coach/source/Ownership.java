package coach.source;

import coach.course.Course;
import coach.course.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which of a file's fields and helpers go with which stages. It goes by names, so may say yes too
 * often.
 */
public final class Ownership {
  private final Outline outline;

  /** The members of any stage, and those that the starter gives, such as {@code main}. */
  private final Set<Member> fixed = new HashSet<>();

  private final Map<String, List<Member>> helpersByName = new HashMap<>();

  /** The blocks that name a field, and so may fill it. */
  private final Map<String, List<Member>> blocksByField = new HashMap<>();

  public Ownership(Outline outline) {
    String file = outline.file();
    this.outline = outline;
    Course course = outline.course();
    course.stagesIn(file).forEach(stage -> fixed.addAll(outline.ownedBy(stage)));
    Set<String> inStarter = Outline.keysInStarter(course, file);
    outline.members().stream()
        .filter(member -> inStarter.contains(member.key()) || member.name().equals("main"))
        .forEach(fixed::add);
    for (Member helper : helpers().toList()) {
      boolean isBlock =
          helper.name().isEmpty()
              && Collections.disjoint(helper.names(), Set.of("public", "private"));
      for (String name : isBlock ? helper.names() : helper.declares()) {
        (isBlock ? blocksByField : helpersByName)
            .computeIfAbsent(name, key -> new ArrayList<>())
            .add(helper);
      }
    }
  }

  /** The stages' members, and every field and helper that they use. */
  public Set<Member> of(Collection<Stage> stages) {
    return reach(stages.stream().flatMap(stage -> outline.ownedBy(stage).stream()).toList());
  }

  /** The fields and helpers that these stages use, and the rest of the class does too. */
  public Set<Member> sharedBy(Collection<Stage> stages) {
    Set<Member> theirs = of(stages);
    Set<Member> shared =
        reach(outline.members().stream().filter(member -> !theirs.contains(member)).toList());
    shared.retainAll(theirs);
    return shared;
  }

  /**
   * The fields and helpers that leave with these stages: those that nothing else uses. An object's
   * fields leave with its constructor in any case, since nothing would fill them.
   */
  List<Member> leavingWith(Collection<Stage> stages) {
    Set<Member> theirs = of(stages);
    Set<Member> shared = sharedBy(stages);
    boolean constructs =
        theirs.stream()
            .anyMatch(member -> fixed.contains(member) && member.kind() == Member.Kind.CONSTRUCTOR);
    return helpers()
        .filter(theirs::contains)
        .filter(
            member ->
                !shared.contains(member)
                    || (constructs && member.kind() == Member.Kind.FIELD && !isConstant(member)))
        .toList();
  }

  /** Whether it is a static final field. */
  public static boolean isConstant(Member field) {
    return field.isStatic() && field.names().contains("final");
  }

  /** The fields and helpers that arrive with these stages: all but those of other stages alone. */
  List<Member> arrivingWith(Collection<Stage> stages) {
    Set<Member> theirs = of(stages);
    Set<Member> used = reach(fixed);
    return helpers().filter(member -> theirs.contains(member) || !used.contains(member)).toList();
  }

  private Stream<Member> helpers() {
    return outline.members().stream().filter(member -> !fixed.contains(member));
  }

  private Set<Member> reach(Collection<Member> roots) {
    Set<Member> reached = new HashSet<>(roots);
    Set<String> seen = new HashSet<>();
    Queue<Member> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      Member user = waiting.remove();
      Stream.concat(
              user.names().stream().filter(seen::add).map(helpersByName::get),
              user.declares().stream()
                  .filter(name -> user.kind() == Member.Kind.FIELD)
                  .map(blocksByField::get))
          .filter(Objects::nonNull)
          .flatMap(List::stream)
          .filter(reached::add)
          .forEach(waiting::add);
    }
    return reached;
  }
}

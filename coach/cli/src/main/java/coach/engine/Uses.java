package coach.engine;

import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Ownership;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** Which stages lean on which, as far as the names in the learner's source tell. */
final class Uses {
  private final Sources sources;
  private final Map<String, List<Member>> byName = new HashMap<>();
  private final Map<Stage, List<Member>> owned = new LinkedHashMap<>();

  Uses(Course course, Sources sources) {
    this.sources = sources;
    for (String file : sources.files().keySet()) {
      outline(course, sources, file).ifPresent(outline -> index(file, outline));
    }
  }

  private void index(String file, Outline outline) {
    for (Member member : outline.members()) {
      member
          .declares()
          .forEach(name -> byName.computeIfAbsent(name, key -> new ArrayList<>()).add(member));
    }
    outline.course().stagesIn(file).stream()
        .forEach(stage -> owned.put(stage, outline.ownedBy(stage)));
  }

  static Optional<Outline> outline(Course course, Sources sources, String file) {
    return sources.text(file).flatMap(text -> Outline.evenIfDamaged(course, file, text));
  }

  /** The fields and helpers of a stage that other members use too. */
  static Set<Member> sharedBy(Stage stage, Sources sources) {
    return outline(stage.course(), sources, stage.file())
        .map(outline -> new Ownership(outline).sharedBy(List.of(stage)))
        .map(all -> ties(stage, all))
        .orElse(Set.of());
  }

  /** An object's fields tie other stages only to those that fill them. */
  private static Set<Member> ties(Stage stage, Set<Member> members) {
    boolean fills = stage.hasConstructor() || !stage.partners().isEmpty();
    return members.stream()
        .filter(member -> fills || member.isStatic() || member.kind() != Member.Kind.FIELD)
        .collect(toSet());
  }

  /** A stage's partners, and the later stages that use a field or a helper of its own. */
  List<Stage> sharingWith(Stage stage) {
    Outline outline = outline(stage.course(), sources, stage.file()).orElse(null);
    if (outline == null) {
      return List.of();
    }
    Ownership ownership = new Ownership(outline);
    Set<Member> its = ties(stage, ownership.of(List.of(stage)));
    return owned.keySet().stream()
        .filter(other -> other.file().equals(stage.file()))
        .filter(other -> other.number() > stage.number() || stage.partners().contains(other))
        .filter(
            other ->
                stage.partners().contains(other)
                    || !Collections.disjoint(its, ownership.of(List.of(other))))
        .toList();
  }

  /** The stages whose members a stage may call, and those that make the objects it works on. */
  List<Stage> calledBy(Stage stage) {
    Set<String> names = new HashSet<>(Set.of(stage.simpleName()));
    Queue<Member> waiting = new ArrayDeque<>(owned.getOrDefault(stage, List.of()));
    while (!waiting.isEmpty()) {
      waiting.remove().names().stream()
          .filter(names::add)
          .forEach(name -> waiting.addAll(byName.getOrDefault(name, List.of())));
    }
    return stage.course().withMembers().stream()
        .filter(
            other ->
                (other.hasConstructor() && names.contains(other.simpleName()))
                    || other.members().stream()
                        .anyMatch(
                            member ->
                                names.contains(member.name() + (member.isField() ? "" : "("))))
        .toList();
  }
}

package coach.source;

import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import java.util.Collection;
import java.util.Comparator;
import java.util.Set;

/** Tells the members that a learner has not written: the starter's, and those that were skipped. */
public final class Untouched {
  /** The comment that {@code kata skip} leaves in a member. */
  public static final String SKIPPED = "// Filled in by kata skip.";

  private Untouched() {}

  /** The same sources, with {@link #SKIPPED} in the stages' members. */
  public static Sources markedAsSkipped(Sources sources, Collection<Stage> stages) {
    Sources marked = sources;
    for (Stage stage : stages) {
      Outline outline = Swap.outline(marked, stage);
      StringBuilder text = new StringBuilder(outline.text());
      outline.ownedBy(stage).stream()
          .sorted(Comparator.comparingInt(Member::start).reversed())
          .forEach(
              member -> {
                int brace = member.in(outline.text()).indexOf('{');
                boolean endsLine =
                    brace >= 0
                        && Lexer.lineEnd(outline.text(), member.start() + brace) < member.end();
                if (endsLine) {
                  text.insert(
                      Lexer.lineEnd(outline.text(), member.start() + brace), "\n    " + SKIPPED);
                } else {
                  text.insert(member.end() - 1, " " + SKIPPED + "\n  ");
                }
              });
      marked = marked.with(stage.file(), text.toString());
    }
    return marked;
  }

  /** Whether it has the comment, and all its code is still the reference's. */
  public static boolean isSkipped(Sources sources, Stage stage) {
    Course course = stage.course();
    return sources
        .text(stage.file())
        .filter(text -> text.contains(SKIPPED))
        .flatMap(text -> Outline.evenIfDamaged(course, stage.file(), text))
        .filter(
            outline ->
                outline.ownedBy(stage).stream()
                    .anyMatch(member -> member.in(outline.text()).contains(SKIPPED)))
        .filter(outline -> !course.hasAnswers() || holds(outline, course.reference(), stage))
        .isPresent();
  }

  public static boolean isStarter(Sources sources, Stage stage) {
    return !stage.isProgram()
        && sources
            .text(stage.file())
            .flatMap(text -> Outline.evenIfDamaged(stage.course(), stage.file(), text))
            .filter(outline -> holds(outline, stage.course().starters(), stage))
            .isPresent();
  }

  private static boolean holds(Outline outline, Sources ours, Stage stage) {
    Outline original = Swap.outline(ours, stage);
    Set<String> own =
        outline.members().stream()
            .map(member -> Lexer.gist(member.in(outline.text())))
            .collect(toSet());
    return original.ownedBy(stage).stream()
        .allMatch(member -> own.contains(Lexer.gist(member.in(original.text()))));
  }
}

package coach.source;

import coach.course.Course;
import coach.course.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays mended sources out so that what the mending left alone keeps its line number. */
public final class SameLines {
  private SameLines() {}

  /** The members that are gone leave blank lines, and the new ones go to the end of their class. */
  public static Sources of(Course course, Sources written, Sources mended, List<String> files) {
    Sources same = mended;
    for (String file : files) {
      Optional<Outline> before =
          written.text(file).flatMap(it -> Outline.evenIfDamaged(course, file, it));
      Optional<Outline> after =
          mended.text(file).flatMap(it -> Outline.evenIfDamaged(course, file, it));
      if (before.isPresent() && after.isPresent()) {
        same = same.with(file, laidOut(before.get(), after.get()));
      }
    }
    return same;
  }

  private static String laidOut(Outline before, Outline after) {
    List<String> members = texts(after, after.members());
    StringBuilder text = new StringBuilder(before.text());
    for (Member member : before.members()) {
      String own = member.in(before.text());
      if (!members.remove(own)) {
        text.replace(member.start(), member.end(), own.replaceAll("[^\\r\\n]", " "));
      }
    }
    text.insert(before.end(), "\n" + String.join("\n", members) + "\n");
    List<String> imports = texts(after, after.imports());
    imports.removeAll(texts(before, before.imports()));
    return text.insert(before.code().indexOf(';') + 1, String.join("", imports)).toString();
  }

  private static List<String> texts(Outline outline, List<Member> members) {
    return new ArrayList<>(members.stream().map(it -> it.in(outline.text())).toList());
  }
}

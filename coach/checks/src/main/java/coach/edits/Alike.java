package coach.edits;

import coach.course.Course;
import coach.course.DataFile;
import coach.course.Resources;
import java.util.List;

/** What is easily written for what: in any program, and in the course's own {@code alike.txt}. */
record Alike(DataFile data) {
  private static final String ANYWHERE = Resources.text("coach/edits/alike.txt");

  static Alike in(Course course) {
    return course.keep(
        Alike.class,
        Alike.class,
        () -> new Alike(DataFile.parse(course.text("course/alike.txt") + "\n" + ANYWHERE)));
  }

  List<String> methods(String name) {
    return data.values("methods").stream()
        .map(family -> List.of(family.split(" ")))
        .filter(family -> family.contains(name))
        .flatMap(List::stream)
        .toList();
  }

  List<String> exceptions() {
    return List.of(data.value("exceptions").orElseThrow().split(" "));
  }

  List<String> texts() {
    String all = data.value("texts").orElseThrow();
    return List.of(all.substring(1, all.length() - 1).split("\\|", -1));
  }

  /** Expressions with {@code %s} for a value of this type. */
  List<String> around(String type) {
    return data.values(type.replaceFirst("<.*", ""));
  }
}

package coach.course;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A plugin with which an assignment can set another version of the course's task. */
public interface Variants {
  /** Where a workspace gets the lessons that its assignment has changed. */
  String LESSONS = ".kata/";

  /** The key in assignment.yml that holds the settings. */
  String key();

  /** The names of the settings, in order, each with its usual value. */
  Map<String, String> usual();

  /**
   * One setting, as it is to be kept.
   *
   * @throws BadInput if it cannot have that value
   */
  String read(String name, String typed);

  /**
   * The files that differ under these settings, of which none is left out.
   *
   * @throws BadInput if they do not go together
   */
  Bundle changes(Course course, Map<String, String> settings);

  /** Why a stage cannot be done under these settings, if it cannot. */
  Optional<String> whyImpossible(Stage stage, Map<String, String> settings);

  /** The same under the settings of its course, if an assignment has given that any. */
  static Optional<String> whyImpossible(Stage stage) {
    return inForce(stage.course())
        .flatMap(it -> it.whyImpossible(stage, it.settingsOf(stage.course())));
  }

  /** The plugin, if it has been applied to this course. */
  static Optional<Variants> inForce(Course course) {
    return course
        .about()
        .value("varied")
        .flatMap(unused -> course.plugins(Variants.class).stream().findFirst());
  }

  /** Those under which a course is being judged. */
  default Map<String, String> settingsOf(Course course) {
    Map<String, String> settings = new LinkedHashMap<>(usual());
    settings.replaceAll((name, usual) -> course.about().value(key() + " " + name).orElse(usual));
    return settings;
  }

  /** The course under other settings. */
  default Course applied(Course course, Map<String, String> settings) {
    Bundle changed = changes(course, settings);
    Bundle lessons =
        changed.where(
            name ->
                name.startsWith(Places.LESSONS)
                    && !changed.text(name).equals(course.files().text(name)));
    StringBuilder about = new StringBuilder("varied: yes\n");
    settings.forEach((name, value) -> about.append(key() + " " + name + ": " + value + "\n"));
    return new Course(
        course
            .files()
            .with(changed)
            .with(lessons.in(LESSONS))
            .with(Places.ABOUT, about + course.text(Places.ABOUT)));
  }
}

package coach.build;

import coach.course.Course;
import coach.course.GivenFile;
import coach.course.Lexer;
import coach.course.Sources;
import coach.result.Failure;
import coach.result.Place;
import java.util.Optional;

/** Tells a learner that their change to a given file does not count. */
final class IgnoredEdit {
  private IgnoredEdit() {}

  static Failure note(GivenFile given) {
    Place place = new Place(given.file(), 0);
    return Failure.note("Your change to " + place.fileName() + " is ignored.")
        .because(advice(given))
        .at(new Place(given.file(), 1));
  }

  /** The cause of a compile error, if the name that javac stumbled on is one that an edit added. */
  static Optional<String> behind(Course course, String name, String message, Sources written) {
    for (GivenFile given : GivenFile.all(course)) {
      Optional<String> edit = given.editIn(written);
      boolean isNew = !Lexer.names(Lexer.code(given.ours())).contains(name);
      boolean isAboutIt =
          name.isEmpty()
              ? message.matches(
                  "(?s).*(constructor|access in|abstract method .* in) "
                      + given.className()
                      + "\\b.*")
              : isNew
                  && Lexer.names(edit.orElse("")).contains(name)
                  && (message.isEmpty()
                      || !message.matches(
                          "(?s).*symbol: +variable.*location: class (?!"
                              + given.className()
                              + ").*"));
      if (edit.isPresent() && isAboutIt) {
        return Optional.of(
            "This needs your change to "
                + given.className()
                + ".java, and that change is ignored. "
                + advice(given));
      }
    }
    return Optional.empty();
  }

  private static String advice(GivenFile given) {
    return given.className()
        + ".java is given, and the checks always use the original. Put what you added in one of your own classes.";
  }
}

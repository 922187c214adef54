package coach.course;

import java.util.List;
import java.util.Optional;

/**
 * A file in which no stage has a member. Ours is always the one that is compiled. A learner's edit
 * travels below it as a comment, so that the build can speak of it.
 */
public record GivenFile(String file, String ours) {
  private static final String IGNORED = "\n// The edit that is ignored: ";

  public static List<GivenFile> all(Course course) {
    return course.given().files().entrySet().stream()
        .map(each -> new GivenFile(each.getKey(), each.getValue()))
        .toList();
  }

  String inPlaceOf(String theirs) {
    if (theirs.startsWith(ours + IGNORED)) {
      return ours + IGNORED + tokens(theirs.substring((ours + IGNORED).length()));
    }
    return tokens(theirs).equals(tokens(ours)) ? ours : ours + IGNORED + tokens(theirs);
  }

  /** The code of the learner's own version, if these completed sources had one. */
  public Optional<String> editIn(Sources sources) {
    return sources
        .text(file)
        .filter(text -> text.startsWith(ours + IGNORED))
        .map(text -> text.substring((ours + IGNORED).length()));
  }

  public String className() {
    return file.replaceAll(".*/|\\.java", "");
  }

  /** One line, without comments and spacing, and with no backslash that could end a comment. */
  private static String tokens(String text) {
    return Lexer.code(text)
        .replaceAll("[\\s\\\\]+", " ")
        .replaceAll(" ?(\\p{Punct}) ?", "$1")
        .strip();
  }
}

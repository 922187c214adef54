package coach.intake;

import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Lexer;
import coach.course.SavedText;
import coach.course.Stage;
import coach.source.Javac;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A Java file as it was handed in. It is known by what it declares, since names get mangled.
 *
 * @param origin its path in the submission
 * @param declared the package that it names, or ""
 * @param name its class
 * @param types all the classes that it declares, outside any other
 * @param words every name in its code
 */
record JavaFile(
    Course course,
    String origin,
    long order,
    String text,
    String declared,
    String name,
    List<String> types,
    Set<String> words) {
  static final Pattern PACKAGE = Pattern.compile("\\s*+(package\\b\\s*+([^;\\n]*+);?)");

  private static final Pattern PUT_ASIDE =
      Pattern.compile("(?i)(?<!\\p{L})(old|backups?|bak|copy)(?!\\p{L})");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\w$]++");
  private static final Pattern TYPE_OR_BRACE =
      Pattern.compile("[{}]|\\b(?:class|interface|enum|record)\\s++([\\p{L}\\w$]{1,60}+)");

  /**
   * In East Asia a letter's second byte can be that of a backslash, and so swallow a closing quote.
   * A few such letters are too few to tell the encoding by, so Java's own parser decides.
   */
  static SavedText decode(byte[] bytes) {
    SavedText likeliest = SavedText.of(bytes);
    return likeliest.charset().name().startsWith("UTF")
        ? likeliest
        : Stream.concat(Stream.of(likeliest), SavedText.readings(bytes))
            .min(Comparator.comparingInt(each -> Javac.syntaxErrors(each.text())))
            .orElseThrow();
  }

  static JavaFile of(Course course, String origin, long order, String saved) {
    String text = saved.replaceAll("\\r\\n?", "\n");
    String code = Lexer.code(text);
    Matcher line = PACKAGE.matcher(code);
    List<String> types = typesIn(code);
    return new JavaFile(
        course,
        origin,
        order,
        text,
        line.lookingAt() ? line.group(2).replaceAll("\\s", "") : "",
        nameOf(course, origin, types),
        types,
        WORD.matcher(code).results().map(MatchResult::group).collect(toSet()));
  }

  private static List<String> typesIn(String code) {
    List<String> types = new ArrayList<>();
    int depth = 0;
    for (Matcher found = TYPE_OR_BRACE.matcher(code); found.find(); ) {
      if (found.group(1) == null) {
        depth += found.group().equals("{") ? 1 : -1;
      } else if (depth == 0) {
        types.add(found.group(1));
      }
    }
    return types;
  }

  /** The first word of the file's name: Main for {@code lab/Main (2).java}. */
  static String stemOf(String origin) {
    Matcher start = WORD.matcher(origin.substring(origin.lastIndexOf('/') + 1));
    return start.find() ? start.group() : "";
  }

  private static String nameOf(Course course, String origin, List<String> types) {
    String stem = stemOf(origin);
    return types.contains(stem)
        ? stem
        : (types.isEmpty() ? Stream.of(stem) : types.stream())
            .filter(each -> courseFile(course, each).isPresent())
            .findFirst()
            .orElse(types.isEmpty() ? "" : types.get(0));
  }

  /** The path of the course's file for a class of this name. */
  static Optional<String> courseFile(Course course, String name) {
    return course.starters().files().keySet().stream()
        .filter(file -> file.endsWith("/" + name + ".java"))
        .findFirst();
  }

  /** The path from the source root that its package line asks for. */
  String declaredFile() {
    return (declared.isEmpty() ? "" : declared.replace('.', '/') + "/") + name + ".java";
  }

  /** Whether it is in a learner's workspace, at this path from the source root. */
  boolean isAt(String file) {
    return origin.endsWith(Stage.path(file));
  }

  /** Whether its file has the name of its class, to the letter. */
  boolean isRightlyNamed() {
    return ("/" + origin).endsWith("/" + name + ".java");
  }

  /** Whether a folder's name, or its own, says that it is a copy which was put aside. */
  boolean isPutAside() {
    return PUT_ASIDE.matcher(origin).find();
  }

  /** The same for two copies that differ only in spacing, or in the package line. */
  String essence() {
    return essenceOf(text);
  }

  private static String essenceOf(String text) {
    Matcher line = PACKAGE.matcher(Lexer.code(text));
    return text.substring(line.lookingAt() ? line.end() : 0).replaceAll("\\s+", "");
  }

  /**
   * Whether it is in an earlier release's spare copy of the starters, which some learners edited.
   */
  boolean isInStartersFolder() {
    return ("/" + origin).contains("/coach/starters/");
  }

  /** Whether it holds anything of the student's. */
  boolean isEdited() {
    return !text.isBlank() && !isStarter();
  }

  JavaFile withText(String other) {
    return of(course, origin, order, other);
  }

  boolean isStarter() {
    return courseFile(course, name)
        .flatMap(course.starters()::text)
        .filter(
            starter ->
                course
                    .keep(List.of(JavaFile.class, starter), String.class, () -> essenceOf(starter))
                    .equals(essence()))
        .isPresent();
  }
}

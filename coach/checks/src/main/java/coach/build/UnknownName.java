package coach.build;

import coach.course.Spelling;
import coach.source.CourseSources;
import coach.source.Lexer;
import coach.source.Member;
import coach.source.Outline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out why javac cannot find a name. The code is the file without comments and strings. */
record UnknownName(String file, String code, int position, String name) {
  private static final List<String> PACKAGES =
      List.of("java.util", "java.util.stream", "java.util.function", "java.util.regex");
  private static final String COMMON =
      " String System Integer Math Optional println print length equals isEmpty isPresent nextLine parseInt true false null boolean ";

  @Nullable String explain(String kind, String message) {
    if (name.equals("length") || name.equals("size")) {
      if (message.contains("[]")) {
        return "An array's length is written .length, with no parentheses. It is a String that has .length().";
      } else if (message.matches("(?s).*location.*(String|List.*)")) {
        return "A String has .length() and a List has .size(), with parentheses. Only an array has .length without them.";
      }
    }
    boolean isOwn = !code.substring(0, position + 1).stripTrailing().endsWith(".");
    return missingImport()
        .or(() -> kind.equals("variable") && isOwn ? outOfScope() : Optional.empty())
        .or(
            () ->
                kind.equals("variable")
                        && Pattern.compile("\\b" + Pattern.quote(name) + "\\(").matcher(code).find()
                    ? Optional.of(name + " is a method, so it needs parentheses after its name.")
                    : Optional.empty())
        .or(this::misspelt)
        .orElse(
            isOwn
                ? "Nothing called " + name + " is declared here."
                : "What stands before the dot has nothing called " + name + ".");
  }

  private Optional<String> missingImport() {
    Stream<String> jdk =
        PACKAGES.stream()
            .map(each -> each + "." + name)
            .filter(
                type -> ClassLoader.getSystemResource(type.replace('.', '/') + ".class") != null);
    Stream<String> course =
        CourseSources.starters().files().keySet().stream()
            .filter(each -> each.endsWith("/" + name + ".java"))
            .map(each -> each.replace(".java", "").replace('/', '.'));
    return Stream.concat(jdk, course)
        .findFirst()
        .map(
            type ->
                name
                    + " needs an import. Add this line at the top of the file, below the package line:\nimport "
                    + type
                    + ";");
  }

  private Optional<String> outOfScope() {
    Pattern declaration =
        Pattern.compile(
            "(?:\\b(?!return\\b|new\\b|else\\b|case\\b)\\w+|\\w>|])\\s+("
                + Pattern.quote(name)
                + ")\\s*(?:=(?!=)|[;:,)])");
    Optional<Member> method =
        Outline.of(file, code)
            .flatMap(outline -> outline.members().stream().filter(this::holdsError).findFirst());
    Predicate<Integer> isHere =
        at -> method.isEmpty() || (method.get().start() <= at && at < method.get().end());
    return declaration
        .matcher(code)
        .results()
        .map(found -> found.start(1))
        .min(
            Comparator.comparing((Integer at) -> !isHere.test(at))
                .thenComparing(at -> Math.abs(at - position)))
        .filter(
            at ->
                isHere.test(at)
                    || nearestIn(method.map(member -> member.in(code)).orElse("")).isEmpty())
        .map(
            at ->
                name
                    + " is declared at line "
                    + Lexer.line(code, at)
                    + (!isHere.test(at)
                        ? ", in another method, and exists only there. Declare it in this method, or pass it in as a parameter."
                        : at > position
                            ? ", which comes later. A variable must be declared before it is used."
                            : ", inside a loop or a pair of braces, and is gone when they end. To use it here, declare it before them."));
  }

  private boolean holdsError(Member member) {
    return member.start() <= position && position < member.end();
  }

  private Optional<String> misspelt() {
    return nearestIn(code + COMMON)
        .map(nearest -> "Java does not know the name " + name + ". Did you mean " + nearest + "?");
  }

  private Optional<String> nearestIn(String text) {
    List<String> names =
        Stream.of(text.split("[^\\w$]+"))
            .filter(each -> !each.equals(name) && each.matches("\\D.{0,60}"))
            .distinct()
            .toList();
    String nearest =
        names.stream()
            .filter(name::equalsIgnoreCase)
            .findFirst()
            .orElseGet(() -> Spelling.nearest(name, names));
    boolean isClose =
        nearest.equalsIgnoreCase(name)
            || Spelling.distance(name, nearest) <= Math.min(3, (name.length() + 1) / 4);
    return isClose ? Optional.of(nearest) : Optional.empty();
  }
}

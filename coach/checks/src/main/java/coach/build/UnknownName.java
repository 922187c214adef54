package coach.build;

import coach.build.SourceError.Missing;
import coach.course.Lexer;
import coach.course.Signature;
import coach.course.Sources;
import coach.course.Spelling;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Place;
import coach.result.Words;
import coach.source.Member;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out why javac cannot find a name. */
record UnknownName(Repair file, int position, String name) {
  private static final List<String> PACKAGES =
      List.of("java.util", "java.util.stream", "java.util.function", "java.util.regex");
  private static final String COMMON =
      " String System Integer Math Optional Scanner ArrayList List IllegalArgumentException NumberFormatException println print length equals isEmpty isPresent nextLine parseInt charAt trim split true false null boolean int char ";

  /** The kind is javac's: "variable", "method" or "class". */
  Words explain(String kind) {
    boolean isOwn = !code().startsWith(".", position);
    boolean isVariable = kind.equals("variable");
    return importable()
        .map(
            type ->
                Words.of(
                    name
                        + " needs an import. Add this line at the top of the file, below the package line:\nimport "
                        + type
                        + ";"))
        .or(() -> isVariable && isOwn ? outOfScope() : Optional.empty())
        .or(
            () ->
                isVariable
                        && isMethod(
                            code()
                                + (isOwn
                                    ? ""
                                    : String.join(" ", file.course().starters().files().values())))
                    ? Optional.of(
                        Words.of(name + " is a method, so it needs parentheses after its name."))
                    : Optional.empty())
        .or(() -> kind.equals("method") && isOwn ? ofAnotherClass() : Optional.empty())
        .or(
            () ->
                nearestIn(code() + COMMON)
                    .or(() -> withoutGet())
                    .map(
                        nearest ->
                            Words.of(
                                "Java does not know the name "
                                    + name
                                    + ". Did you mean "
                                    + nearest
                                    + "?")))
        .orElse(
            Words.of(
                isOwn
                    ? "Nothing called " + name + " is declared here."
                    : "What stands before the dot has nothing called " + name + "."));
  }

  Optional<Missing> missingImport() {
    return importable().map(type -> new Missing(code().indexOf(';') + 1, " import " + type + ";"));
  }

  private Optional<String> importable() {
    Stream<String> jdk =
        PACKAGES.stream()
            .map(each -> each + "." + name)
            .filter(
                type -> ClassLoader.getSystemResource(type.replace('.', '/') + ".class") != null);
    Stream<String> course =
        file.course().starters().files().keySet().stream()
            .filter(
                each ->
                    each.endsWith("/" + name + ".java") && !file.course().isInAProgram(file.file()))
            .map(each -> each.replace(".java", "").replace('/', '.'));
    return Stream.concat(jdk, course).findFirst();
  }

  /** Records, and some courses' classes, name a value plainly: row(), and not getRow(). */
  private Optional<String> withoutGet() {
    String plain =
        name.matches("get[A-Z]\\w*")
            ? Character.toLowerCase(name.charAt(3)) + name.substring(4)
            : "";
    return Optional.of(plain)
        .filter(
            each ->
                !each.isEmpty()
                    && file.course().starters().files().values().stream()
                        .anyMatch(
                            text ->
                                Pattern.compile(
                                        "\\w "
                                            + each
                                            + "\\(\\)|record \\w+\\([^)]* "
                                            + each
                                            + "[,)]")
                                    .matcher(Lexer.code(text))
                                    .find()));
  }

  private boolean isMethod(String code) {
    return Pattern.compile("\\b" + Pattern.quote(name) + "\\(").matcher(code).find();
  }

  private Optional<Words> ofAnotherClass() {
    return file.course().withMembers().stream()
        .filter(
            stage ->
                !stage.file().equals(file.file())
                    && (file.code().contains(stage.simpleName())
                        || Sources.folderOf(stage.file()).equals(Sources.folderOf(file.file()))))
        .flatMap(
            stage ->
                stage.members().stream()
                    .filter(member -> member.name().equals(name))
                    .map(member -> elsewhere(stage, member)))
        .findFirst();
  }

  private Words elsewhere(Stage stage, Signature member) {
    String type = stage.simpleName();
    return stage.isConstructor(member)
        ? Words.of("To make a " + type + ", write new before its name.")
        : Words.of(
            name
                + " is a method of "
                + type
                + ", and not of this class. Write "
                + (member.isStatic() ? type : "which " + type + " you mean")
                + ", and a dot, before it.");
  }

  private Optional<Words> outOfScope() {
    Pattern declaration =
        Pattern.compile(
            "(?:\\b(?!return\\b|new\\b|else\\b|case\\b)\\w++|\\w>|])\\s+("
                + Pattern.quote(name)
                + ")\\s*(?:=(?!=)|[;:,)])");
    List<Integer> places =
        declaration
            .matcher(code())
            .results()
            .map(found -> found.start(1))
            .sorted(Comparator.comparing(at -> Math.abs(at - position)))
            .toList();
    Optional<Member> method = memberAt(position);
    Optional<Integer> here = places.stream().filter(at -> memberAt(at).equals(method)).findFirst();
    if (here.isPresent()) {
      return declaredAt(
          here.get(),
          here.get() > position
              ? ", which comes later. A variable must be declared before it is used."
              : ", inside a loop or a pair of braces, and is gone when they end. To use it here, declare it before them.");
    }
    if (nearestIn(method.map(member -> member.in(code())).orElse("")).isPresent()
        || isMethod(code())) {
      return Optional.empty();
    } else if (code()
            .substring(Lexer.lineStart(code(), position), Lexer.lineEnd(code(), position))
            .matches("\\s*(for\\s*\\(\\s*)?" + Pattern.quote(name) + "\\s*(=[^=]|:).*")
        && method.filter(member -> member.kind() == Member.Kind.METHOD).isPresent()
        && places.stream().noneMatch(this::isInConstructor)) {
      return Optional.of(
          Words.of(name + " is not declared. A new variable needs its type in front of its name."));
    }
    return places.stream()
        .filter(this::isInConstructor)
        .findFirst()
        .flatMap(
            at ->
                declaredAt(
                    at,
                    ", in the constructor, and exists only there. To keep it for the methods, store it in a field."))
        .or(
            () ->
                places.stream()
                    .findFirst()
                    .flatMap(
                        at ->
                            declaredAt(
                                at,
                                ", in another method, and exists only there. Which variable of this method do you mean?")));
  }

  private boolean isInConstructor(int at) {
    return memberAt(at).filter(member -> member.kind() == Member.Kind.CONSTRUCTOR).isPresent();
  }

  private Optional<Words> declaredAt(int at, String rest) {
    return Optional.of(
        Words.of(
            name + " is declared at ",
            Words.line(new Place(file.file(), Lexer.line(code(), at))),
            rest));
  }

  private Optional<Member> memberAt(int at) {
    return file.outline().flatMap(outline -> outline.at(at));
  }

  private String code() {
    return file.code();
  }

  private Optional<String> nearestIn(String text) {
    List<String> names =
        Stream.of(text.split("[^\\w$]+"))
            .filter(each -> !each.equals(name) && each.matches("\\D.{0,60}"))
            .distinct()
            .toList();
    String nearest =
        names.stream()
            .filter(each -> each.equalsIgnoreCase(name.replace("_", "")))
            .findFirst()
            .orElseGet(() -> Spelling.nearest(Text.cut(name, 80), names));
    boolean isClose =
        nearest.equalsIgnoreCase(name.replace("_", ""))
            || Spelling.distance(name, nearest) <= Math.min(3, (name.length() + 1) / 4);
    return isClose ? Optional.of(nearest) : Optional.empty();
  }
}

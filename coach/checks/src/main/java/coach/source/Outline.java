package coach.source;

import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Lexer;
import coach.course.Signature;
import coach.course.Stage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file's imports, and the members of its class. A mistake in one member does not hide the others.
 *
 * @param code the text, as {@link Lexer#code} leaves it
 * @param end the position of the class's last brace, or the file's length if that is missing
 */
public record Outline(
    Course course,
    String file,
    String text,
    String code,
    List<Member> imports,
    List<Member> members,
    int end) {
  private static final Pattern IMPORT =
      Pattern.compile("\\bimport\\b(?:\\s++static\\b)?\\s*+[^;\\r\\n]*+(?:\\s*+;)?");
  private static final Pattern ANNOTATION =
      Pattern.compile("@(?!interface\\b)[\\w.]++(\\s*+\\([^()]*+\\))?");
  private static final Pattern TYPE =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+([\\p{L}\\w$]+)");
  private static final Pattern HEAD = Pattern.compile("[^({=;]*+(\\([^(){;]*+)?");

  /** Empty if the braces do not balance, or the file's class is not there. */
  public static Optional<Outline> of(Course course, String file, String text) {
    return evenIfDamaged(course, file, text)
        .filter(outline -> Lexer.openBraces(outline.code) == 0 && outline.isClosed());
  }

  /** Empty only if the file's class is not there. */
  public static Optional<Outline> evenIfDamaged(Course course, String file, String text) {
    String code = Lexer.code(text);
    String plain =
        ANNOTATION
            .matcher(code)
            .replaceAll(found -> "@" + found.group().substring(1).replaceAll("\\S", " "));
    String name = file.substring(file.lastIndexOf('/') + 1).replace(".java", "");
    Matcher type =
        Pattern.compile(
                "\\b(?:class|interface|enum|record)\\s+" + Pattern.quote(name) + "\\b[^{};]*+\\{")
            .matcher(plain);
    if (!type.find()) {
      return Optional.empty();
    }
    Set<String> stageMembers =
        course.stagesIn(file).stream()
            .flatMap(stage -> stage.members().stream())
            .map(Signature::name)
            .collect(toSet());
    Splitter split = new Splitter(text, plain, type.end(), stageMembers);
    return Optional.of(
        new Outline(
            course,
            file,
            text,
            code,
            IMPORT
                .matcher(code)
                .region(0, type.start())
                .results()
                .map(line -> Member.nameless(code, line.start(), line.end(), true))
                .toList(),
            split.spans().stream().map(span -> member(span, plain, name, stageMembers)).toList(),
            split.end() < 0 ? text.length() : split.end()));
  }

  private static Member member(
      Splitter.Span span, String code, String className, Set<String> stageMembers) {
    Member bare = Member.nameless(code, span.start(), span.end(), span.isWhole());
    Matcher start = HEAD.matcher(bare.in(code));
    if (!span.isMember() || !start.lookingAt()) {
      return bare;
    }
    String head = start.group().replace('@', ' ').replaceAll("\\s+", " ").replace(" (", "(");
    Matcher type = TYPE.matcher(head);
    if (type.find()) {
      return named(
          bare,
          head,
          Member.Kind.OTHER,
          type.group(1),
          List.of(type.group(1), type.group(1) + "("));
    } else if (start.group(1) != null) {
      Signature signature = new Signature(head + ")");
      Member.Kind kind =
          signature.name().equals(className) ? Member.Kind.CONSTRUCTOR : Member.Kind.METHOD;
      return named(bare, head, kind, signature.key(), List.of(signature.name() + "("));
    }
    // With its ( missing, a stage's method can still be told by how its name begins.
    Optional<String> meant =
        stageMembers.stream()
            .filter(
                name -> head.contains(")") && head.contains(" " + name) && !name.equals(className))
            .max(Comparator.comparingInt(String::length));
    if (meant.isPresent()) {
      return named(bare, head, Member.Kind.METHOD, meant.get() + "(?)", List.of(meant.get() + "("));
    }
    List<String> fields = Field.in(bare.in(code)).stream().map(Field::name).toList();
    return fields.isEmpty() ? bare : named(bare, head, Member.Kind.FIELD, fields.get(0), fields);
  }

  private static Member named(
      Member bare, String head, Member.Kind kind, String key, List<String> declares) {
    return new Member(
        kind,
        declares.get(0).replace("(", ""),
        key,
        (" " + head).contains(" static "),
        bare.start(),
        bare.end(),
        bare.names(),
        Set.copyOf(declares),
        bare.isWhole());
  }

  public boolean isClosed() {
    return end < text.length();
  }

  /**
   * The stage's own members, also where a learner has changed their parameters or pasted them
   * twice.
   */
  public List<Member> ownedBy(Stage stage) {
    return stage.members().stream()
        .flatMap(signature -> copiesOf(signature).stream())
        .distinct()
        .toList();
  }

  List<Member> copiesOf(Signature signature) {
    String key = find(signature).map(Member::key).orElse(signature.key());
    return members.stream().filter(member -> member.key().equals(key)).toList();
  }

  public Optional<Member> find(Signature signature) {
    String key = signature.key();
    String name = signature.name();
    return members.stream()
        .filter(member -> member.key().equals(key))
        .findFirst()
        .or(
            () ->
                members.stream()
                    .filter(
                        member ->
                            member.name().equals(name) && member.hasBody() && !isAnother(member))
                    .findFirst());
  }

  /** Whether the starter has it as it is, so that it cannot be a changed version of an overload. */
  private boolean isAnother(Member member) {
    return keysInStarter(course, file).contains(member.key());
  }

  /** Those of the members that a file's starter has: the stages' own, and the given ones. */
  static Set<String> keysInStarter(Course course, String file) {
    return Set.of(
        course.keep(
            "keys in " + file,
            String[].class,
            () ->
                course.starters().text(file).flatMap(text -> of(course, file, text)).stream()
                    .flatMap(starter -> starter.members.stream())
                    .map(Member::key)
                    .filter(key -> !key.isEmpty())
                    .distinct()
                    .toArray(String[]::new)));
  }

  /** The import or member at a position. */
  public Optional<Member> at(int position) {
    List<Member> among =
        !members.isEmpty() && position >= members.get(0).start() ? members : imports;
    int low = 0;
    for (int high = among.size(); high - low > 1; ) {
      int middle = (low + high) / 2;
      if (among.get(middle).start() <= position) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return among.isEmpty()
        ? Optional.empty()
        : Optional.of(among.get(low)).filter(member -> member.holds(position));
  }

  /** Where a member's lines begin, with the Javadoc above it. */
  int top(Member member) {
    int before = member.start();
    while (before > 0 && Character.isWhitespace(text.charAt(before - 1))) {
      before--;
    }
    int comment = text.startsWith("*/", before - 2) ? text.lastIndexOf("/*", before - 3) : -1;
    int start = text.startsWith("/**", comment) ? comment : member.start();
    int line = start;
    while (line > 0 && " \t".indexOf(text.charAt(line - 1)) >= 0) {
      line--;
    }
    return line == 0 || "\r\n".indexOf(text.charAt(line - 1)) >= 0 ? line : member.start();
  }
}

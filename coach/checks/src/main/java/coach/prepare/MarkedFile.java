package coach.prepare;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import coach.check.Thrown;
import coach.course.Course;
import coach.course.Lexer;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A file of the reference. A comment above a member says which stage it is of, or that it is given.
 * Any other member is a helper, which learners do not see.
 */
final class MarkedFile {
  /**
   * A stage's name in a comment.
   *
   * @param stage its number or its id
   * @param signature the member that it stands above; or "", for a whole program
   */
  record Mark(String stage, String signature, int line) {}

  private static final String OPENING = "(?:/\\*\\*?[\\s*]*|//\\h*)";
  private static final Pattern STAGE =
      Pattern.compile(OPENING + "Stage (\\d+|[a-z][a-z0-9-]*(?=[.:]|\\h*(?:\n|\\*/)))");
  private static final Pattern PROGRAM =
      Pattern.compile(OPENING + "Program for stages? (\\d+)(?: to (\\d+))?");
  private static final Pattern GIVEN = Pattern.compile(OPENING + "Given\\b");
  private static final String TODO =
      "throw new UnsupportedOperationException(\"" + Thrown.TODO + "\");";

  private final Parsed file;
  private final String name;
  private final List<Parsed.Part> members;
  private final int typeStart;

  MarkedFile(String path, String text) {
    file = new Parsed(text);
    name = path.replaceAll(".*/|\\.java$", "");
    members = file.type(name).map(file::members).orElse(List.of());
    typeStart = file.type(name).map(file::start).orElse(0);
  }

  List<Mark> marks() {
    Matcher program = PROGRAM.matcher(file.text()).region(0, typeStart);
    if (program.find()) {
      return IntStream.rangeClosed(
              Integer.parseInt(program.group(1)),
              Integer.parseInt(requireNonNullElse(program.group(2), program.group(1))))
          .mapToObj(
              number ->
                  new Mark(String.valueOf(number), "", Lexer.line(file.text(), program.end())))
          .toList();
    }
    return members.stream()
        .flatMap(
            part ->
                stageOf(part)
                    .map(
                        stage ->
                            new Mark(
                                stage,
                                signature(part.tree()),
                                Lexer.line(file.text(), part.start())))
                    .stream())
        .toList();
  }

  private String comments(Parsed.Part part) {
    return Course.STARTER_LINE.matcher(file.above(part)).replaceAll("");
  }

  private Optional<String> stageOf(Parsed.Part part) {
    return STAGE
        .matcher(comments(part))
        .results()
        .map(it -> it.group(1))
        .findFirst()
        .filter(
            unused ->
                part.tree() instanceof VariableTree
                    || (part.tree() instanceof MethodTree method && method.getBody() != null));
  }

  private String signature(Tree member) {
    if (member instanceof VariableTree field) {
      return words(
          field.getModifiers().getFlags().stream().sorted(),
          field.getType() + " " + field.getName());
    }
    MethodTree method = (MethodTree) member;
    String generic =
        method.getTypeParameters().isEmpty() ? "" : "<" + method.getTypeParameters() + "> ";
    return words(
        method.getModifiers().getFlags().stream().sorted(),
        generic
            + (method.getReturnType() == null
                ? name
                : method.getReturnType() + " " + method.getName())
            + method.getParameters().stream()
                .map(it -> it.toString().replaceAll("(@\\w+|\\bfinal)\\s+", ""))
                .collect(joining(", ", "(", ")"))
            + (method.getThrows().isEmpty() ? "" : " throws " + method.getThrows()));
  }

  private static String words(Stream<?> modifiers, String rest) {
    return modifiers.map(it -> it + " ").collect(joining("", "", rest));
  }

  /** What a learner begins with. Lines that begin with {@code // >} are only there. */
  String starter() {
    String text = file.text();
    StringBuilder starter = new StringBuilder();
    int copied = 0;
    boolean saysWhere = Course.STARTER_LINE.matcher(text).find();
    for (Parsed.Part part : members) {
      if (stageOf(part).isPresent()) {
        starter.append(text, copied, part.start()).append(hollow(part));
      } else if (GIVEN.matcher(comments(part)).find()) {
        starter.append(text, copied, part.end());
      } else {
        starter.append(text, copied, part.from());
        Course.STARTER_LINE
            .matcher(file.above(part))
            .results()
            .forEach(line -> starter.append("\n" + line.group().stripTrailing()));
        if (!saysWhere
            && part.tree() instanceof VariableTree field
            && !field
                .getModifiers()
                .getFlags()
                .contains(javax.lang.model.element.Modifier.STATIC)) {
          starter.append(
              "\n"
                  + indent(part)
                  + "// Declare your fields here, for what an object must remember.");
          saysWhere = true;
        }
      }
      // A comment at the end of a helper's line goes with it.
      int lineEnd = Lexer.lineEnd(text, part.end());
      copied = text.substring(part.end(), lineEnd).strip().startsWith("//") ? lineEnd : part.end();
    }
    starter.append(text.substring(copied));
    return Parsed.tidied(
        Course.STARTER_LINE
            .matcher(starter)
            .replaceAll("$1$2\n")
            .replaceAll("(?m)^\\h*@SuppressWarnings\\(.*\n", ""));
  }

  private String indent(Parsed.Part part) {
    return file.text()
        .substring(Lexer.lineStart(file.text(), part.start()), part.start())
        .replaceAll("\\S.*", "");
  }

  private String hollow(Parsed.Part part) {
    String text = file.text();
    if (part.tree() instanceof VariableTree field) {
      String type = field.getType().toString();
      String nothing =
          type.endsWith("]")
              ? "{}"
              : type.equals("boolean") ? "false" : type.matches("[a-z]+") ? "0" : "null";
      return signature(field) + " = " + nothing + ";";
    }
    int brace = file.start(((MethodTree) part.tree()).getBody());
    String inner = indent(part).isEmpty() ? "  " : indent(part).repeat(2);
    String own =
        Course.STARTER_LINE
            .matcher(text.substring(brace, part.end()))
            .results()
            .map(line -> line.group(1) + line.group(2) + "\n")
            .collect(joining());
    String body = own.contains("TODO") ? own : own + inner + "TODO\n";
    return text.substring(part.start(), brace)
        + "{\n"
        + body.replaceAll("(?m)^(\\h*)TODO$", "$1" + TODO)
        + indent(part)
        + "}";
  }
}

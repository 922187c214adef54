package coach.workspace;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Ownership;
import coach.source.Snippet;
import coach.source.Swap;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What follows {@code %%stage} in a notebook's cell: the members of one stage. */
public record StageCell(Stage stage, String body) {
  /** A cell may use these packages without an import. A file may not. */
  private static final List<String> FREE =
      List.of("java.util.", "java.util.function.", "java.util.regex.", "java.util.stream.");

  private static final Pattern MAGIC = Pattern.compile("(?m)^\\h*(?:%%\\h*|%)stage\\b(.*)");

  public static boolean isOne(String source) {
    return source.contains("%") && MAGIC.matcher(Lexer.code(source)).find();
  }

  /** Leaves the {@code %%stage} lines blank, so that every other line keeps its number. */
  static String withoutMagic(String source) {
    return MAGIC.matcher(source).replaceAll("");
  }

  /**
   * Reads a whole cell. A comment or an import may stand above its {@code %%stage} line.
   *
   * @throws BadInput unless it names one stage
   */
  public static StageCell of(Course course, String source) {
    List<String> names =
        MAGIC.matcher(Lexer.code(source)).results().map(line -> line.group(1).strip()).toList();
    if (names.size() > 1) {
      throw new BadInput("A cell holds one stage: give each %%stage line a cell of its own.");
    } else if (names.isEmpty() || !names.get(0).matches("[^\\s\"']+")) {
      throw new BadInput(
          "Name one stage after %%stage, as in: %%stage " + course.withElectives().get(0).id());
    }
    return new StageCell(course.find(names.get(0)), withoutMagic(source));
  }

  /** The stages that some code without a {@code %%stage} line declares all the members of. */
  public static List<StageCell> declaredIn(Course course, String body) {
    Set<String> names = Lexer.names(Lexer.code(body));
    return course.withMembers().stream()
        .filter(stage -> stage.members().stream().allMatch(member -> names.contains(member.name())))
        .map(stage -> new StageCell(stage, body))
        .filter(cell -> outline(cell.asFile(), cell.stage).filter(cell::isDeclaredIn).isPresent())
        .toList();
  }

  /** With the words "static" and "void" too, since two classes may each have a play(). */
  private boolean isDeclaredIn(Outline outline) {
    return stage.members().stream()
        .allMatch(
            signature ->
                outline
                    .find(signature)
                    .filter(member -> member.key().equals(signature.key()))
                    .filter(
                        member ->
                            Lexer.names(signature.text()).stream()
                                .filter(word -> word.matches("public|static|void"))
                                .allMatch(member.names()::contains))
                    .isPresent());
  }

  /** The cell that a workbook begins with. */
  public static StageCell starter(Stage stage) {
    return new StageCell(
        stage,
        Swap.excerpt(stage.course().starters(), stage).replaceAll("(?s)/\\*\\*.*?\\*/\n", ""));
  }

  /** A stage as it stands in its file. Empty if the file's members cannot be told apart. */
  public static Optional<StageCell> in(Sources sources, Stage stage) {
    return outline(sources, stage)
        .map(
            outline ->
                outline.imports().stream()
                    .map(line -> line.in(outline.text()) + "\n")
                    .collect(joining("", "", Swap.excerpt(sources, stage))))
        .map(body -> new StageCell(stage, body));
  }

  /** Whether its braces balance. Only then can it be put in a file. */
  public boolean isWhole() {
    return outline(asFile(), stage).isPresent();
  }

  /** Whether it holds any code that the starter does not. */
  public boolean isBegun() {
    return !isWhole() || !ownCode(starter(stage)).containsAll(ownCode(this));
  }

  /** Whether the two differ at most in spacing, and in the order of their members. */
  public boolean isSameAs(StageCell other) {
    return essence().equals(other.essence());
  }

  /** Its members, fields and helpers, each without its spacing. */
  public Set<String> essence() {
    return outline(asFile(), stage).stream()
        .flatMap(
            outline ->
                new Ownership(outline)
                    .of(List.of(stage)).stream().map(member -> member.in(outline.text())))
        .map(member -> member.replaceAll("\\s", ""))
        .collect(toSet());
  }

  /**
   * The sources, with this cell in place of the stage, and of any helpers of the same names.
   *
   * @throws BadInput if the braces of the cell or of the file do not balance
   */
  public Sources into(Sources sources) {
    Sources donor = Snippet.asFileOf(stage, freeImports() + "\n" + indented());
    String bare = body.replaceAll("\\s", "");
    Sources room =
        withoutNamesakes(sources, member -> !bare.contains(member.replaceAll("\\s", "")));
    return Swap.of(room, donor, List.of(stage));
  }

  /** The sources without the helpers and fields that this cell declares as well. */
  public Sources withRoomIn(Sources sources) {
    return withoutNamesakes(sources, member -> true);
  }

  private Sources withoutNamesakes(Sources sources, Predicate<String> leaves) {
    Outline old = outline(sources, stage).orElse(null);
    if (old == null || !isWhole()) {
      return sources;
    }
    Set<String> starters = keys(outline(stage.course().starters(), stage).orElseThrow());
    Set<String> arriving = keys(outline(asFile(), stage).orElseThrow());
    String text = old.text();
    for (int at = old.members().size() - 1; at >= 0; at--) {
      Member member = old.members().get(at);
      if (arriving.contains(member.key())
          && !starters.contains(member.key())
          && leaves.test(member.in(old.text()))) {
        text = without(text, member);
      }
    }
    return sources.with(stage.file(), text);
  }

  /** Cuts a member out, with its Javadoc and the blank lines above it. */
  static String without(String text, Member member) {
    String before = text.substring(0, member.start()).stripTrailing();
    int doc = before.lastIndexOf("/**");
    if (doc >= 0 && before.indexOf("*/", doc) == before.length() - 2) {
      before = before.substring(0, doc).stripTrailing();
    }
    boolean endsLine = text.substring(member.end(), Lexer.lineEnd(text, member.end())).isBlank();
    return (endsLine ? before : text.substring(0, member.start())) + text.substring(member.end());
  }

  /** Whether it declares every member of its stage. */
  public boolean isComplete() {
    return outline(asFile(), stage)
        .filter(outline -> outline.ownedBy(stage).size() == stage.members().size())
        .isPresent();
  }

  private static Set<String> keys(Outline outline) {
    return outline.members().stream()
        .map(Member::key)
        .filter(key -> !key.isEmpty())
        .collect(toSet());
  }

  /** A text block is left alone, since its closing quotes need not move with it. */
  private String indented() {
    return body.contains("\"\"\"") ? body : body.replaceAll("(?m)^(?=.)", "  ");
  }

  private String freeImports() {
    String code = Lexer.code(body);
    return Lexer.names(code).stream()
        .filter(name -> Character.isUpperCase(name.charAt(0)) && !code.contains("." + name + ";"))
        .flatMap(name -> FREE.stream().map(prefix -> prefix + name))
        .filter(StageCell::isPublicClass)
        .sorted()
        .map(name -> "import " + name + ";")
        .collect(joining(" "));
  }

  private static boolean isPublicClass(String name) {
    try {
      return Modifier.isPublic(Class.forName(name, false, null).getModifiers());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static Set<String> ownCode(StageCell cell) {
    return outline(cell.asFile(), cell.stage).stream()
        .flatMap(outline -> outline.ownedBy(cell.stage).stream().map(m -> m.in(outline.text())))
        .map(member -> Lexer.code(member).replaceAll("\\s", ""))
        .collect(toSet());
  }

  private Sources asFile() {
    return Snippet.asFileOf(stage, body);
  }

  private static Optional<Outline> outline(Sources sources, Stage stage) {
    return sources
        .text(stage.file())
        .flatMap(text -> Outline.of(stage.course(), stage.file(), text));
  }
}

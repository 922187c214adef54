package coach.workspace;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.course.BadInput;
import coach.course.Stage;
import coach.source.CourseSources;
import coach.source.Lexer;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Ownership;
import coach.source.Snippet;
import coach.source.Sources;
import coach.source.Swap;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What follows {@code %%stage} in a notebook's cell: the members of one stage. */
public record StageCell(Stage stage, String body) {
  /** A cell may use these packages without an import. A file may not. */
  private static final List<String> FREE =
      List.of("java.util.", "java.util.function.", "java.util.regex.", "java.util.stream.");

  /** The cell that a workbook begins with. */
  public static StageCell starter(Stage stage) {
    return new StageCell(
        stage,
        Swap.excerpt(CourseSources.starters(), stage).replaceAll("(?s)/\\*\\*.*?\\*/\n", ""));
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
                new Ownership(stage.file(), outline)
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
    return Swap.of(withoutHelpersOf(donor, sources), donor, List.of(stage));
  }

  private Sources withoutHelpersOf(Sources donor, Sources sources) {
    Outline fresh = outline(donor, stage).orElse(null);
    Outline old = outline(sources, stage).orElse(null);
    if (fresh == null || old == null) {
      return sources;
    }
    Set<String> starters = keys(outline(CourseSources.starters(), stage).orElseThrow());
    Set<String> arriving = keys(fresh);
    String text = old.text();
    for (int at = old.members().size() - 1; at >= 0; at--) {
      Member member = old.members().get(at);
      boolean isSame =
          body.replaceAll("\\s", "").contains(member.in(old.text()).replaceAll("\\s", ""));
      if (arriving.contains(member.key()) && !starters.contains(member.key()) && !isSame) {
        text = text.substring(0, member.start()).stripTrailing() + text.substring(member.end());
      }
    }
    return sources.with(stage.file(), text);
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
    return sources.text(stage.file()).flatMap(text -> Outline.of(stage.file(), text));
  }
}

package coach.edits;

import coach.course.Spelling;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Symptom;
import coach.result.Value;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Edits to numbers, characters, texts, and true and false. */
final class Literals {
  /** A wrong index into a small table may be any other. */
  private static final int INDICES = 9;

  private final EditSite site;
  private final List<String> wanted;

  /** Takes the texts that the stage is known to want. */
  Literals(EditSite site, List<String> wanted) {
    this.site = site;
    this.wanted = wanted;
  }

  /** What the stage's data says, and the expected lines, whole and in the pieces between values. */
  static List<String> wantedBy(Stage stage, Failure failure) {
    Stream<String> said =
        new TreeMap<>(stage.data().header())
            .entrySet().stream()
                .filter(
                    entry ->
                        !entry
                            .getKey()
                            .matches("class|member|program|hidden|lesson|teaches|with|only"))
                .flatMap(entry -> entry.getValue().stream())
                .flatMap(text -> Stream.concat(Stream.of(text), Stream.of(text.split("%s"))));
    Value expected =
        failure.symptom() instanceof Symptom.Ran ran ? ran.comparison().expected() : null;
    Stream<String> shown =
        expected == null || expected.kind() != Value.Kind.PRINTED
            ? Stream.empty()
            : expected.lines().stream()
                .flatMap(line -> Stream.concat(Stream.of(line), Stream.of(line.split("\\w"))))
                .map(piece -> piece.replaceAll("^ +", " ").replaceAll(" +$", " "));
    return Stream.concat(said, shown).distinct().toList();
  }

  void propose() {
    if (!(site.tree() instanceof LiteralTree literal)) {
      return;
    }
    Object value = literal.getValue();
    if (value instanceof Boolean truth) {
      site.propose(Slip.TRUTH, 2, "flipped", site.unit().replace(literal, String.valueOf(!truth)));
    } else if (value instanceof Integer || value instanceof Long) {
      number(((Number) value).longValue());
    } else if (value instanceof Character character) {
      character(character.toString());
    } else if (value instanceof String text && !site.text().startsWith("\"\"\"")) {
      text(text);
    }
  }

  private void number(long value) {
    Tree parent = site.parent().tree();
    boolean isIndex =
        parent instanceof ArrayAccessTree
            || (parent instanceof NewArrayTree array && array.getInitializers() != null);
    boolean isOperand = parent instanceof BinaryTree;
    // A score may have either sign, but a size or a coordinate may not.
    boolean mayBeScore =
        isOperand
            ? value * value == 1 && !site.parent().isNumber()
            : !(parent instanceof NewClassTree);
    if (value != 0 && !isIndex && mayBeScore) {
      site.propose(
          Slip.SIGN, 2, "turned", site.unit().replace(site.tree(), String.valueOf(-value)));
    }
    // A counter that starts at 0 is seldom at fault, though another start may make up for a slip.
    int step = value == 0 && parent instanceof VariableTree && isCounted() ? 4 : 2;
    if (value > 0 || !isIndex) {
      site.propose(
          Slip.NUMBER, step, "lower", site.unit().replace(site.tree(), String.valueOf(value - 1)));
    }
    site.propose(
        Slip.NUMBER, step, "higher", site.unit().replace(site.tree(), String.valueOf(value + 1)));
    boolean isBound = isOperand && !site.parent().isNumber() && value > 2;
    LongStream others = isOperand ? LongStream.of(0, 2) : LongStream.of(0, 1, -1, -2);
    if (isIndex || isBound || (value >= 0 && parent instanceof MethodInvocationTree)) {
      others = LongStream.range(0, INDICES);
    }
    others
        .boxed()
        .sorted(Comparator.comparingLong(other -> Math.abs(other - value)))
        .forEach(
            other ->
                site.replace(
                    Slip.NUMBER,
                    parent instanceof ArrayAccessTree ? 2 : step + 1,
                    other.toString()));
  }

  private boolean isCounted() {
    EditSite declaration = site.parent();
    return declaration.tree() instanceof VariableTree variable
        && declaration.parent().tree() instanceof BlockTree
        && declaration.parent().text().contains(variable.getName() + "++");
  }

  private void character(String value) {
    site.replace(Slip.TEXT, 2, quoted(value, '"'));
    site.inReach().variables().stream()
        .filter(variable -> variable.type().getKind() == TypeKind.CHAR)
        .forEach(
            variable ->
                site.unit()
                    .alike()
                    .around("char")
                    .forEach(
                        template ->
                            site.replace(Slip.VALUE, 4, template.replace("%s", variable.name()))));
    site.unit().alike().texts().stream()
        .filter(other -> other.length() == 1)
        .forEach(
            other ->
                site.replace(
                    Slip.TEXT,
                    looksLike(value, other)
                        ? 1
                        : site.unit().alike().texts().contains(value) ? 3 : 2,
                    quoted(other, '\'')));
  }

  private void text(String value) {
    for (String other : wanted) {
      if (Spelling.distance(value, other) <= Math.max(value.length(), other.length()) / 2) {
        become(other, 1);
      } else if (other.length() > 1 && value.length() > 1) {
        become(other, 4);
      }
    }
    if (value.length() <= 1) {
      site.unit()
          .alike()
          .texts()
          .forEach(
              other ->
                  become(
                      other,
                      looksLike(value, other) ? 1 : value.isBlank() && other.isBlank() ? 2 : 3));
    }
    if (value.length() <= 3 || !wanted.isEmpty()) {
      Stream.of(
              " " + value,
              value + " ",
              value.strip(),
              value.replace("\n", ""),
              value.replace('0', 'O'))
          .forEach(other -> become(other, 3));
    }
    // A whole line with one value already in it, such as the name of a winner.
    wanted.stream()
        .filter(other -> other.contains("%s"))
        .flatMap(
            other -> site.unit().alike().texts().stream().map(text -> other.replace("%s", text)))
        .min(Comparator.comparingInt(other -> Spelling.distance(value, other)))
        .filter(other -> Spelling.distance(value, other) <= value.length() / 3)
        .filter(other -> !other.equals(value))
        .ifPresent(
            other ->
                site.propose(
                    Slip.TEXT,
                    2,
                    "filled in",
                    site.unit().replace(site.tree(), quoted(other, '"'))));
  }

  private void become(String text, int cost) {
    site.replace(Slip.TEXT, cost, quoted(text, '"'));
  }

  private static boolean looksLike(String written, String meant) {
    return written.replace('0', 'O').replace('-', '_').equalsIgnoreCase(meant);
  }

  private static String quoted(String text, char quote) {
    return quote
        + text.replace("\\", "\\\\")
            .replace("" + quote, "\\" + quote)
            .replace("\n", "\\n")
            .replace("\r", "\\r")
        + quote;
  }
}

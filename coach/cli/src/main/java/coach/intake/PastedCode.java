package coach.intake;

import coach.course.Lexer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Picks Java out of a text that also holds prose, or Markdown's fences. No line changes its number.
 */
final class PastedCode {
  /** What members without a class around them are put in. */
  static final String NO_CLASS = "MembersWithoutAClass";

  private static final String MODIFIERS =
      "\\h*+(?:(?:@\\w++|public|protected|private|static|final|abstract|sealed)\\h++)*+";

  private static final Pattern FENCE = Pattern.compile("(?m)^\\h*+(```|~~~).*+$|`{3,}+\\h*+$");
  private static final Pattern HEADER =
      Pattern.compile(
          "\\h*+(?:(?:package|import)\\h++(?:static\\h++|module\\h++)?[\\w.*]++\\h*+;\\h*+)++");
  private static final Pattern TYPE =
      Pattern.compile(
          "(?:"
              + HEADER
              + ")?"
              + MODIFIERS
              + "(?:class|interface|enum|record)\\h++[\\p{L}\\w$]++\\h*+(?:$|[{(<]|extends|implements)");
  private static final Pattern MEMBER =
      Pattern.compile(
          "\\h*+(?:@\\w++\\h++)*+(?:public|protected|private|static)\\h[^=;({]*+[=;({]");

  private final List<String> files = new ArrayList<>();
  private final StringBuilder members = new StringBuilder();
  private StringBuilder piece = new StringBuilder();
  private String header = "";
  private String lastHeader = "";
  private int lines;
  private int memberLines;

  private PastedCode() {}

  /** Whether a file that is named as Java has more in it. */
  static boolean hasFences(String text) {
    return (text.contains("```") || text.contains("~~~")) && FENCE.matcher(Lexer.code(text)).find();
  }

  /** A file for each class, and one for any members outside a class. */
  static List<String> in(String pasted) {
    String text =
        pasted.replaceAll("\\r\\n?", "\n").replaceAll("[\\p{Zs}]", " ").replace("\u200b", "");
    String bare = FENCE.matcher(text).replaceAll("");
    return new PastedCode().read(bare.split("\n", -1), Lexer.code(bare).split("\n", -1));
  }

  private List<String> read(String[] text, String[] code) {
    for (int at = 0; at < text.length && files.size() < 100; at++) {
      boolean isType = TYPE.matcher(code[at]).lookingAt();
      if (isType || MEMBER.matcher(code[at]).lookingAt()) {
        int last = lastLineOf(code, at);
        add(String.join("\n", List.of(text).subList(at, last + 1)) + "\n", isType);
        lines += last - at;
        at = last;
      } else {
        boolean isHeader = HEADER.matcher(code[at]).matches();
        header += isHeader && header.length() < 2000 ? code[at].strip() + " " : "";
        piece
            .append(
                isHeader || code[at].matches("\\h*+(@[A-Z]\\w*+(\\(.*\\))?\\h*+)?") ? text[at] : "")
            .append('\n');
      }
      lines++;
    }
    if (!members.isEmpty()) {
      files.add(header + "import java.util.*; public class " + NO_CLASS + " { " + members + "}\n");
    }
    return files;
  }

  /** A class with no imports of its own shares those above it. */
  private void add(String declaration, boolean isType) {
    if (isType) {
      boolean hasOwn = !header.isEmpty() || HEADER.matcher(declaration).lookingAt();
      files.add((hasOwn ? "" : lastHeader) + padding(piece) + piece + declaration);
      lastHeader = header.isEmpty() ? lastHeader : header;
      header = "";
    } else {
      members.append("\n".repeat(lines - memberLines)).append(declaration);
      memberLines = lines + (int) declaration.lines().count();
    }
    piece = new StringBuilder();
  }

  private String padding(StringBuilder before) {
    return "\n".repeat((int) Math.max(0, lines - before.chars().filter(c -> c == '\n').count()));
  }

  /** Where the braces close again, or a field ends. */
  private static int lastLineOf(String[] code, int first) {
    int depth = 0;
    for (int at = first; at < code.length; at++) {
      depth += code[at].chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
      if (depth <= 0 && (code[at].contains("}") || code[at].strip().endsWith(";"))) {
        return at;
      }
    }
    return code.length - 1;
  }
}

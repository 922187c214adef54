package coach.source;

import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loose members, with any imports above them, as in a notebook's cell. */
public final class Snippet {
  private static final Pattern IMPORTS = Pattern.compile("(\\s*import\\s[^;]*;)*");

  private static final String USUAL =
      " import java.util.*; import java.util.function.*; import java.util.regex.*; import java.util.stream.*;";

  private Snippet() {}

  /** The members as the stage's file, to be a {@link Swap}'s donor. Each keeps its line number. */
  public static Sources asFileOf(Stage stage, String members) {
    int split = endOfImports(members);
    int dot = stage.className().lastIndexOf('.');
    String text =
        "package "
            + stage.className().substring(0, dot)
            + "; "
            + members.substring(0, split)
            + " class "
            + stage.className().substring(dot + 1)
            + " { "
            + members.substring(split)
            + "\n}\n";
    return new Sources(Map.of(stage.file(), text));
  }

  /**
   * The sources, with the members as they were typed at the end of the stage's class: from this
   * line on, if the file is not that long. They may use the JDK's collections without an import.
   */
  public static Sources appended(Sources sources, Stage stage, String members, int line) {
    int split = endOfImports(members);
    String text = sources.text(stage.file()).orElseThrow();
    int top = text.indexOf(';') + 1;
    String imports = Lexer.code(members).substring(0, split).replaceAll("\\s+", " ");
    String head =
        text.substring(0, top)
            + (text.contains(USUAL) ? "" : USUAL)
            + imports
            + text.substring(top, text.lastIndexOf('}'));
    int gap = Math.max(1, line - Lexer.line(head, head.length()));
    String lineEnds = members.substring(0, split).replaceAll("[^\\n]", "");
    // The class's last brace would be taken for one that the members lack.
    String end = Lexer.openBraces(Lexer.code(members)) > 0 ? "\n" : "\n}\n";
    return sources.with(
        stage.file(), head + "\n".repeat(gap) + lineEnds + members.substring(split) + end);
  }

  private static int endOfImports(String members) {
    Matcher imports = IMPORTS.matcher(Lexer.code(members));
    return imports.lookingAt() ? imports.end() : 0;
  }
}

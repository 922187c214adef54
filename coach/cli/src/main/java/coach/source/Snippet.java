package coach.source;

import coach.course.Stage;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loose members, with any imports above them, as in a notebook's cell. */
public final class Snippet {
  private static final Pattern IMPORTS = Pattern.compile("(\\s*import\\s[^;]*;)*");

  private Snippet() {}

  /** The members as the stage's file, to be a {@link Swap}'s donor. Each keeps its line number. */
  public static Sources asFileOf(Stage stage, String members) {
    Matcher imports = IMPORTS.matcher(Lexer.code(members));
    int split = imports.lookingAt() ? imports.end() : 0;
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
}

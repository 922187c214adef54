package coach.source;

import coach.course.Lexer;
import java.util.Set;

/**
 * One declaration in a class, and its place in the file.
 *
 * @param key what tells it from the others: its {@link coach.course.Signature#key}
 * @param names every name that occurs in it, as {@link Lexer#uses} gives them
 * @param declares the names by which other members use it, in the same form
 * @param isWhole false if its braces do not pair up, or statements have spilled out of it
 */
public record Member(
    Kind kind,
    String name,
    String key,
    boolean isStatic,
    int start,
    int end,
    Set<String> names,
    Set<String> declares,
    boolean isWhole) {
  /** What a member can be. */
  public enum Kind {
    FIELD,
    CONSTRUCTOR,
    METHOD,
    OTHER
  }

  /** A stretch of a file that has no name: an import, a block, or what is no Java at all. */
  public static Member nameless(String code, int start, int end, boolean isWhole) {
    Set<String> names = Lexer.uses(code.substring(start, end));
    return new Member(
        Kind.OTHER, "", "", names.contains("static"), start, end, names, Set.of(), isWhole);
  }

  public String in(String text) {
    return text.substring(start, end);
  }

  public boolean hasBody() {
    return kind == Kind.METHOD || kind == Kind.CONSTRUCTOR;
  }

  public boolean holds(int position) {
    return start <= position && position <= end;
  }
}

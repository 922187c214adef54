package coach.source;

import java.util.Set;

/**
 * One declaration in a class, and its place in the file.
 *
 * @param key what tells it from the others, as {@link coach.course.Signature#key} does
 * @param names every name that occurs in it, as {@link Lexer#uses} gives them
 */
public record Member(
    Kind kind, String name, String key, boolean isStatic, int start, int end, Set<String> names) {
  /** What a member can be. */
  public enum Kind {
    FIELD,
    CONSTRUCTOR,
    METHOD,
    OTHER
  }

  public String in(String text) {
    return text.substring(start, end);
  }

  public boolean hasBody() {
    return kind == Kind.METHOD || kind == Kind.CONSTRUCTOR;
  }

  /** By name alone, so it may say yes too often. A field uses the block that fills it. */
  boolean uses(Member other) {
    if (other.name.isEmpty()) {
      return kind == Kind.FIELD && other.names.contains(name);
    }
    return (!other.hasBody() && names.contains(other.name))
        || (other.kind != Kind.FIELD && names.contains(other.name + "("));
  }
}

package coach.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One variable of a field's declaration: {@code int rows, columns;} has two. */
public record Field(String type, String name) {
  private static final Pattern FIRST =
      Pattern.compile(
          "(?:(?:public|protected|private|static|final|transient|volatile|@)\\s+)*+([\\w$.]++\\s*+(?:<[^=;]*>)?[\\s\\[\\]]*+)(?=[\\p{L}_$])");
  private static final Pattern VARIABLE =
      Pattern.compile("\\s*+([\\p{L}\\w$]++)([\\s\\[\\]]*+)(?:=|;|$)");

  /** Takes a declaration without its comments and strings. */
  public static List<Field> in(String code) {
    Matcher first = FIRST.matcher(code);
    List<Field> fields = new ArrayList<>();
    if (first.lookingAt()) {
      for (String part : outsideBrackets(code.substring(first.end())).split(",", -1)) {
        Matcher variable = VARIABLE.matcher(part);
        if (variable.lookingAt()) {
          fields.add(
              new Field(
                  (first.group(1) + variable.group(2)).replaceAll("\\s", ""), variable.group(1)));
        }
      }
    }
    return fields;
  }

  private static String outsideBrackets(String code) {
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < code.length(); i++) {
      char next = code.charAt(i);
      depth += next == '(' || next == '{' ? 1 : 0;
      if (depth == 0) {
        outside.append(next);
      }
      depth -= next == ')' || next == '}' ? 1 : 0;
    }
    return outside.toString();
  }
}

package coach.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A member, as it is declared: {@code public static int count(String[] a)}. */
public record Signature(String text) {
  private static final Pattern PARAMETER_NAME = Pattern.compile("(?<=[\\w\\]>.]) \\w+(?=[,)])");

  private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<[^<>]*>");

  /** A parameter's modifier, its type's package, its own name, and spaces. */
  private static final Pattern NOT_THE_TYPE =
      Pattern.compile("\\bfinal\\b|\\w+\\.|(?<=[ \\]])[\\p{L}\\w$]+(?=[ \\[\\]]*$)| ");

  private String head() {
    return text.contains("(") ? text.substring(0, text.indexOf('(')) : text;
  }

  public String name() {
    return head()
        .substring(
            Math.max(
                    head().lastIndexOf(' '),
                    Math.max(head().lastIndexOf(']'), head().lastIndexOf('>')))
                + 1);
  }

  public boolean isField() {
    return !text.contains("(");
  }

  public boolean isStatic() {
    return head().contains("static ");
  }

  public List<String> parameterNames() {
    return PARAMETER_NAME.matcher(text).results().map(name -> name.group().strip()).toList();
  }

  /** What tells this member from the others of its class: {@code count(String[])}. */
  public String key() {
    if (isField()) {
      return name();
    }
    String parameters =
        text.substring(head().length() + 1, text.lastIndexOf(')')).replace("...", "[] ");
    for (String before = ""; !before.equals(parameters); ) {
      before = parameters;
      parameters = TYPE_ARGUMENTS.matcher(parameters).replaceAll(" ");
    }
    return Stream.of(parameters.split(",", -1))
        .map(parameter -> NOT_THE_TYPE.matcher(parameter).replaceAll(""))
        .collect(joining(",", name() + "(", ")"));
  }
}

package coach.course;

import java.util.List;
import java.util.regex.Pattern;

/** A member that a stage owns, as it is declared: {@code public static int count(String[] a)}. */
public record Signature(String text) {
  private static final Pattern PARAMETER_NAME = Pattern.compile("(?<=[\\w\\]>]) \\w+(?=[,)])");

  private String head() {
    return text.contains("(") ? text.substring(0, text.indexOf('(')) : text;
  }

  public String name() {
    return head().substring(head().lastIndexOf(' ') + 1);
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

  /** The declaration without parameter names, which are the learner's to choose. */
  public String shape() {
    return PARAMETER_NAME.matcher(text).replaceAll("");
  }

  /** What tells this member from the others of its class: {@code count(String[])}. */
  public String key() {
    return name() + shape().substring(head().length()).replaceAll("<.*?>| ", "");
  }
}

package coach.course;

/** A member that a stage owns, as it is declared: {@code public static int count(String[] a)}. */
public record Signature(String text) {
  private String head() {
    return text.contains("(") ? text.substring(0, text.indexOf('(')) : text;
  }

  public String name() {
    return head().substring(head().lastIndexOf(' ') + 1);
  }

  /** The declaration without parameter names, which are the learner's to choose. */
  public String shape() {
    return text.replaceAll("(?<=[\\w\\]>]) \\w+(?=[,)])", "");
  }

  /** What tells this member from the others of its class: {@code count(String[])}. */
  public String key() {
    return name() + shape().substring(head().length()).replaceAll("<.*?>| ", "");
  }
}

package coach.result;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One input of a check, in the forms that the surfaces need.
 *
 * @param call Java with each part of the input named in braces: {@code pad({text}, {width})}
 * @param terms the Java for each of those names
 */
public record Input(
    String call, Map<String, String> terms, Picture picture, Typing typing, Then then)
    implements Serializable {
  /** The call of a check that does not know it. The judge finds it out, by watching. */
  public static final String TO_BE_SEEN = "{input}";

  /** The call, where it is several statements. */
  public static final String CALLS = "{calls}";

  private static final Pattern NAME = Pattern.compile("\\{(\\w+)}");

  /** A longer call would not fit on a line, so it uses the variables. */
  private static final int LONGEST = 67;

  /**
   * A table of letters to draw.
   *
   * @param subject the name of the part of the input that it shows
   * @param rows a dot for each empty cell
   * @param cell the index of the cell in question, or -1
   * @param text the same for a terminal, as it is before the call; or "" if that is not worth
   *     showing
   */
  public record Picture(String subject, List<String> rows, int cell, String text)
      implements Serializable {
    public static final Picture NONE = new Picture("", List.of(), -1, "");
  }

  /**
   * What is typed during the call.
   *
   * @param isClean whether it is a dialogue in which no entry is to be refused
   */
  public record Typing(List<String> lines, boolean isClean) implements Serializable {
    public static final Typing NONE = new Typing(List.of(), false);
  }

  /** What it takes to see a call's effect in {@code kata shell}. */
  public enum Then {
    NOTHING,
    SHOW_ANSWER,
    SHOW_SUBJECT,
    /** It is no call, but a run of the whole program. */
    RUN
  }

  /** A run of the whole program, on these lines. The picture's text, if any, shows them. */
  public static Input ofRun(Picture picture, Typing typing) {
    return new Input("Your program", Map.of(), picture, typing, Then.RUN);
  }

  public boolean isRun() {
    return then == Then.RUN;
  }

  public Input then(Then next) {
    return isRun() ? this : new Input(call, terms, picture, typing, next);
  }

  public Input calling(String java, Map<String, String> parts) {
    return new Input(java, parts, picture, typing, Then.NOTHING);
  }

  /** The call as it is spoken of: {@code pad(text, width)}. */
  public String general() {
    return NAME.matcher(call).replaceAll("$1");
  }

  /** Whether the call is handed something that is worth a picture. */
  public boolean isPictured() {
    return !picture.text().isEmpty() && (isRun() || call.contains("{" + picture.subject() + "}"));
  }

  /** The call beneath the picture, in which that stands by its name. */
  public String particular() {
    return complete(isPictured() ? named() : call);
  }

  /** The call as Java that stands alone. A sequence of calls has a line for each. */
  public String java() {
    return isRun()
        ? call
            + (typing.lines().isEmpty()
                ? ", with nothing typed"
                : ", with these lines typed: " + typed())
        : complete(call);
  }

  /** The typed lines, each in quotes. */
  public String typed() {
    return typing.lines().stream().map(line -> '"' + line + '"').collect(joining(", "));
  }

  public boolean isSequence() {
    return java().contains("\n");
  }

  /** Java declarations that hold the input in {@code kata shell}. */
  public String variables() {
    return isSequence()
        ? ""
        : NAME.matcher(call)
            .results()
            .map(name -> "var " + name.group(1) + " = " + terms.get(name.group(1)) + ";")
            .distinct()
            .collect(joining("\n"));
  }

  /** What to type there, to see the failure. */
  public String toTry() {
    String java =
        switch (then) {
          case NOTHING, RUN -> java();
          case SHOW_ANSWER -> "show(" + java() + ")";
          case SHOW_SUBJECT -> complete(named()) + "; show(" + picture.subject() + ")";
        };
    if (isSequence() || java.length() <= LONGEST) {
      return java;
    }
    return then == Then.SHOW_ANSWER ? "show(" + general() + ")" : general();
  }

  private String named() {
    return call.replace("{" + picture.subject() + "}", picture.subject());
  }

  private String complete(String text) {
    return NAME.matcher(text)
        .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(terms.get(name.group(1)))));
  }
}

package coach.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.verdict.Example;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How one input is shown.
 *
 * @param terms the Java for each name that a call may hold in braces
 * @param subject the name that the picture stands for
 * @param sketch as in {@link coach.verdict.Example}
 */
public record Exhibit(Map<String, String> terms, String subject, String picture, String sketch) {
  private static final Pattern NAME = Pattern.compile("\\{(\\w+)}");

  /** A longer call would not fit on a line, so it uses the variables. */
  private static final int LONGEST = 67;

  /** The call as it is spoken of: {@code move(board, index, mark)}. */
  static String general(String call) {
    return NAME.matcher(call).replaceAll("$1");
  }

  boolean isPictured(String call) {
    return !picture.isEmpty() && call.contains("{" + subject + "}");
  }

  /** The call beneath the picture: {@code move(board, 4, "X")}. */
  String particular(String call) {
    return complete(isPictured(call) ? call.replace("{" + subject + "}", subject) : call);
  }

  /** The call as Java that stands alone. */
  String complete(String call) {
    return NAME.matcher(call)
        .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(terms.get(name.group(1)))));
  }

  /** A call that changes its subject is followed by a look at it. */
  Example example(String call, boolean changes) {
    String variables =
        NAME.matcher(call)
            .results()
            .map(name -> "var " + name.group(1) + " = " + terms.get(name.group(1)) + ";")
            .distinct()
            .collect(joining("\n"));
    String java =
        changes
            ? complete(call.replace("{" + subject + "}", subject)) + "; show(" + subject + ")"
            : complete(call);
    return new Example(java.length() > LONGEST ? general(call) : java, variables, sketch);
  }
}

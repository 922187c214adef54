package coach.build;

import coach.course.Course;
import coach.course.Signature;
import coach.source.Member;
import coach.source.Outline;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the one line that keeps a member's callers compiling, once it is taken out. */
final class StandIn {
  private static final Pattern IMPORT = Pattern.compile("import ([\\w.]+\\.(\\w+));");

  private static final Pattern HEAD =
      Pattern.compile("(?:@\\w+ *\\([^()]*\\)|[^({;])*+\\([^(){;]*+\\)(?: *+throws [\\w., ]++)?");

  private StandIn() {}

  /** Gives "" where there can be none. The signature is the stage's, if the member is a stage's. */
  static String of(
      Course course,
      String file,
      Member member,
      String code,
      @Nullable Signature signature,
      SourceError.Kind why) {
    String starter = course.starters().text(file).orElse("");
    String body = " { throw new LinkageError(\"" + why.reason + "\"); }";
    if (signature != null) {
      return qualified(
          signature.isField()
              ? given(course, file, starter, signature.key()).orElseThrow()
              : signature.text() + body,
          starter);
    }
    Matcher head = HEAD.matcher(member.in(code).replaceAll("\\s", " "));
    String hollow = member.hasBody() && head.lookingAt() ? head.group() + body : "";
    return member.kind() == Member.Kind.CONSTRUCTOR
        ? given(course, file, starter, member.key()).orElse(hollow)
        : hollow;
  }

  private static Optional<String> given(Course course, String file, String starter, String key) {
    return Outline.of(course, file, starter).stream()
        .flatMap(
            outline ->
                outline.members().stream()
                    .filter(each -> each.key().equals(key))
                    .map(each -> each.in(outline.code())))
        .map(code -> code.replaceAll("\\s", " "))
        .findFirst();
  }

  /** With the full names that the starter imports, since an import may be what is missing. */
  private static String qualified(String signature, String starter) {
    String full = signature;
    for (MatchResult type : IMPORT.matcher(starter).results().toList()) {
      full = full.replaceAll("\\b" + type.group(2) + "\\b", type.group(1));
    }
    return full;
  }
}

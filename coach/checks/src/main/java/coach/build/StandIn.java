package coach.build;

import coach.course.Signature;
import coach.source.CourseSources;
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
      String file,
      Member member,
      String code,
      @Nullable Signature signature,
      SourceError.Kind why) {
    String starter = CourseSources.starters().text(file).orElse("");
    String body = " { throw new LinkageError(\"" + why.reason + "\"); }";
    if (signature != null) {
      return qualified(signature.text(), starter) + (signature.isField() ? " = {};" : body);
    }
    Matcher head = HEAD.matcher(member.in(code).replaceAll("\\s", " "));
    String hollow = member.hasBody() && head.lookingAt() ? head.group() + body : "";
    return member.kind() == Member.Kind.CONSTRUCTOR
        ? given(file, starter, member).orElse(hollow)
        : hollow;
  }

  private static Optional<String> given(String file, String starter, Member member) {
    return Outline.of(file, starter).stream()
        .flatMap(
            outline ->
                outline.members().stream()
                    .filter(each -> each.key().equals(member.key()))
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

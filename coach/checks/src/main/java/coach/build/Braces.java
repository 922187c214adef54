package coach.build;

import coach.build.SourceError.Explained;
import coach.build.SourceError.Missing;
import coach.course.Lexer;
import coach.result.Place;
import coach.result.Words;
import coach.source.Member;
import coach.source.Outline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the brace that is missing or left over in a member, by how its lines are indented. */
record Braces(String file, Outline outline, Member member) {
  private static final Pattern WANTS_BRACE =
      Pattern.compile(
          "(?m)^[ \\t]*+(?:\\} )?(?:(?:if|for|while|else if|catch|switch)\\b[^{;\\r\\n]*+(?:;[^{;\\r\\n]*+;[^{;\\r\\n]*+)?(?<=\\)|\\) )|else|do|try)()[ \\t]*+$");

  /** Empty if the braces are not at fault, or javac's own error, at this position, comes sooner. */
  Optional<Explained> explain(int error) {
    if (member.isWhole() || code().startsWith("/*", error)) {
      return Optional.empty();
    }
    int comment = runawayComment();
    if (comment >= 0) {
      return say(
          comment,
          "This comment begins with /* but has no */ of its own, so it hides the code below it.",
          null);
    }
    if (member.kind() == Member.Kind.FIELD && balance() != 0) {
      return say(
          oddLine().orElse(error),
          "The braces of this array do not pair up. Each { needs its own }.",
          null);
    }
    Deque<Integer> open = new ArrayDeque<>();
    for (int at = member.start(); at < member.end(); at++) {
      if (code().charAt(at) == '{') {
        open.push(at);
      } else if (code().charAt(at) == '}' && open.isEmpty()) {
        return leftOver(at, error);
      } else if (code().charAt(at) == '}') {
        int brace = open.pop();
        int shift = Lexer.indent(code(), at) - indentOfStatement(brace);
        if (shift < -1 && balance() > 0) {
          return error < Lexer.lineEnd(code(), brace) ? Optional.empty() : neverClosed(brace);
        } else if (shift > 1 && balance() < 0) {
          return leftOver(at, error);
        }
      }
    }
    return open.isEmpty() || error < member.end() - 1 ? Optional.empty() : perhapsOpen(open);
  }

  /** In a table, only the first line and the last may leave a brace unpaired. */
  private Optional<Integer> oddLine() {
    int last = Lexer.lineStart(code(), member.end());
    for (int at = Lexer.lineEnd(code(), member.start()) + 1;
        at < last;
        at = Lexer.lineEnd(code(), at) + 1) {
      String line = code().substring(at, Lexer.lineEnd(code(), at));
      if (Lexer.openBraces(line) != 0 && line.strip().length() > 2) {
        return Optional.of(at + line.length() - line.stripLeading().length());
      }
    }
    return Optional.empty();
  }

  /** A comment that runs on to the end of the next one has that one's beginning in it. */
  private int runawayComment() {
    int to = member.end();
    while (to < code().length() && Character.isWhitespace(code().charAt(to))) {
      to++;
    }
    Matcher comment =
        Pattern.compile("(?s)/\\*.*?\\*/").matcher(outline.text()).region(member.start(), to);
    return comment
        .results()
        .filter(found -> code().charAt(found.start()) == ' ' && found.group().indexOf("/*", 2) > 0)
        .mapToInt(MatchResult::start)
        .findFirst()
        .orElse(-1);
  }

  private Optional<Explained> perhapsOpen(Deque<Integer> open) {
    boolean isIndented =
        member
                .in(code())
                .lines()
                .map(line -> line.length() - line.stripLeading().length())
                .distinct()
                .count()
            > 2;
    int inner = code().indexOf('{', open.element() + 1);
    boolean holdsBlocks = inner >= 0 && inner < member.end();
    boolean holdsOneLiner =
        member
            .in(code())
            .lines()
            .skip(1)
            .anyMatch(line -> line.matches(".*\\{.*\\S.*") && Lexer.openBraces(line) > 0);
    if (!holdsBlocks || (isIndented && !holdsOneLiner)) {
      return neverClosed(open.element());
    }
    return say(
        open.element(),
        "A closing brace } is missing, somewhere between here and the end of this method.",
        null);
  }

  private Optional<Explained> neverClosed(int brace) {
    int at = Lexer.lineEnd(code(), brace);
    Matcher line =
        Pattern.compile("(?m)^[ \\t]*+(?=\\S)")
            .matcher(code())
            .region(Math.min(at, member.end()), member.end())
            .useAnchoringBounds(false);
    int indent = indentOfStatement(brace);
    int close =
        line.results()
            .filter(each -> each.group().length() <= indent)
            .mapToInt(MatchResult::end)
            .findFirst()
            .orElse(member.end());
    return say(
        brace, "A closing brace } is missing: this { is never closed.", new Missing(close, "}"));
  }

  private Optional<Explained> leftOver(int brace, int error) {
    Optional<MatchResult> heading =
        WANTS_BRACE
            .matcher(code())
            .region(member.start(), brace)
            .results()
            .filter(line -> Lexer.indent(code(), line.start(1)) == Lexer.indent(code(), brace))
            .filter(line -> !code().substring(line.end(), brace).stripLeading().startsWith("{"))
            .reduce((first, last) -> last);
    if (heading.isPresent()) {
      int at = heading.get().start(1);
      return say(
          at,
          Words.of(
              "An opening brace { is missing here. The } at ",
              lineOf(brace),
              " has none to close."),
          new Missing(at, "{"));
    }
    int first = code().indexOf('{', member.start());
    if (first >= 0
        && first < brace
        && Lexer.openBraces(code().substring(first, brace + 1)) == 0
        && code().substring(brace, member.end()).contains(";")) {
      return say(
          brace,
          "This closing brace } is one too many: it ends the method, so the lines below it are outside the method.",
          null);
    }
    return error < brace && (first < 0 || error < first)
        ? Optional.empty()
        : say(
            brace,
            "This closing brace } is one too many, or an opening brace { is missing above it.",
            null);
  }

  /** A brace may stand at the end of a statement's second line, which is indented further. */
  private int indentOfStatement(int brace) {
    int at = brace;
    int depth = 0;
    while (at > member.start() && (depth > 0 || code().charAt(at - 1) != '\n')) {
      at--;
      depth += code().charAt(at) == ')' ? 1 : code().charAt(at) == '(' ? -1 : 0;
    }
    return Lexer.indent(code(), at);
  }

  private Optional<Explained> say(int position, Object cause, @Nullable Missing missing) {
    return Optional.of(
        new Explained(
            SourceError.doesNotCompile(
                SourceError.quote(file, outline.text(), position), "", cause),
            missing));
  }

  private Words lineOf(int position) {
    return Words.line(new Place(file, Lexer.line(code(), position)));
  }

  private int balance() {
    return Lexer.openBraces(member.in(code()));
  }

  private String code() {
    return outline.code();
  }
}

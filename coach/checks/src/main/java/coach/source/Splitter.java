package coach.source;

import coach.course.Lexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds where each member of a class begins and ends. Where a brace is missing or left over, it
 * picks up again at the next line that begins a member. A compiler's parser would lose its way.
 */
final class Splitter {
  /** A member's place; or that of something that is no member at all. */
  record Span(int start, int end, boolean isWhole, boolean isMember) {}

  private static final String NO_STATEMENT =
      "(?!(?:if|else|for|while|do|switch|case|try|catch|return|throw|new|break|continue|import|package)\\b)";
  private static final String MODIFIER = "(?:@|(?:public|private|protected|static)\\b)";
  private static final String TYPE =
      "(?:(?:final|abstract|sealed)\\s+)*(?:class|interface|enum|record)\\s+\\w";
  private static final Pattern HEAD =
      Pattern.compile(
          MODIFIER
              + "|"
              + NO_STATEMENT
              + "(?!record\\b)\\w[\\w.<>\\[\\], ]{0,99} \\w++\\s*+\\([^(){};]*+\\)\\s*+\\{");
  private static final Pattern MEMBER =
      Pattern.compile(
          MODIFIER
              + "|[{<]|"
              + TYPE
              + "|"
              + NO_STATEMENT
              + "(?:\\p{L}[\\p{L}\\w$.<>\\[\\],?\\s]{0,199}[\\s\\]>][\\p{L}\\w$]++\\s*+[(=;,\\[]|\\w++\\s*+\\([^(){};]*+\\)[\\w\\s]*+\\{)");
  private static final Pattern ONLY_MODIFIERS =
      Pattern.compile(
          "(?:@|\\s|public|private|protected|static|final|abstract|synchronized|<[^;{}]*>)*+");
  private static final Pattern NAMED = Pattern.compile("[^=(;{}]*?\\b(\\w++)\\s*+[(=]");
  private static final Pattern AFTER_CLASS = Pattern.compile("[^{}]*+\\z|[\\s;@]*+" + TYPE);
  private static final Pattern OPENS_CLASS = Pattern.compile(TYPE + "[^;{}]*\\z");
  private static final Pattern MAKES = Pattern.compile("\\bnew\\s+[\\w.<>,\\[\\]\\s]+\\z");
  private static final Pattern ACCESS = Pattern.compile("[@\\s]*+(?:public|private|protected)\\b");
  private static final int NEAR = 300;

  private final String text;
  private final String code;
  private final Set<String> stageMembers;
  private final boolean isBalanced;
  private final List<Span> spans = new ArrayList<>();
  private int end = -1;

  /**
   * The code has no comments, strings or annotations. The class's members begin at {@code from}.
   */
  Splitter(String text, String code, int from, Set<String> stageMembers) {
    this.text = text;
    this.code = code;
    this.stageMembers = stageMembers;
    this.isBalanced = Lexer.openBraces(code) == 0;
    for (int at = next(from); at < code.length() && end < 0; ) {
      if (code.charAt(at) == '}' && matches(AFTER_CLASS, at + 1)) {
        end = at;
      } else {
        add(matches(MEMBER, at) ? member(at) : stray(at));
        at = next(last().end());
      }
    }
    if (end < 0 && !spans.isEmpty()) {
      giveBackLastBrace();
    }
  }

  List<Span> spans() {
    return spans;
  }

  /** The position of the class's last brace, or -1 if that is missing. */
  int end() {
    return end;
  }

  private Span member(int start) {
    Deque<Integer> open = new ArrayDeque<>();
    int parentheses = 0;
    boolean assigns = false;
    boolean beginsLine = false;
    for (int at = start; at < code.length(); at++) {
      char next = code.charAt(at);
      if (Character.isWhitespace(next)) {
        beginsLine |= next == '\n' || next == '\r';
        continue;
      }
      if ((beginsLine && beginsAnother(start, at, open)) || (next == '}' && open.isEmpty())) {
        return new Span(start, previous(at), open.isEmpty(), true);
      }
      beginsLine = false;
      assigns |= next == '=' && open.isEmpty();
      parentheses += next == '(' ? 1 : next == ')' ? -1 : 0;
      if (next == '{') {
        open.push(at);
      } else if (next == '}') {
        open.pop();
      }
      if (open.isEmpty() && ((next == ';' && parentheses <= 0) || (next == '}' && !assigns))) {
        return new Span(start, at + 1, true, true);
      }
    }
    return new Span(start, previous(code.length()), open.isEmpty(), true);
  }

  private boolean beginsAnother(int start, int at, Deque<Integer> open) {
    if (!matches(HEAD, at)) {
      return false;
    } else if (open.isEmpty()) {
      return (ACCESS.matcher(code).region(start, at).lookingAt() && matches(ACCESS, at))
          || !ONLY_MODIFIERS.matcher(code).region(start, at).matches();
    }
    boolean isLevel = Lexer.indent(code, at) <= Lexer.indent(code, start);
    boolean isStage = stageMembers.contains(nameAt(at)) && !nameAt(at).equals(nameAt(start));
    return opensClass(open.element())
        ? !isBalanced && isLevel && isStage
        : isStage || (!isBalanced && isLevel);
  }

  private boolean opensClass(int brace) {
    int at = previous(brace) - 1;
    for (int depth = code.charAt(at) == ')' ? 1 : 0;
        depth > 0 && at > Math.max(0, brace - NEAR); ) {
      at--;
      depth += code.charAt(at) == ')' ? 1 : code.charAt(at) == '(' ? -1 : 0;
    }
    return endsWith(OPENS_CLASS, brace) || (code.charAt(at) == '(' && endsWith(MAKES, at));
  }

  /** What is no member reaches to the next line that begins one, or else to the class's end. */
  private Span stray(int start) {
    int at = start;
    do {
      at = next(Lexer.lineEnd(code, at));
    } while (at < code.length() && !matches(HEAD, at));
    int last = at == code.length() ? code.lastIndexOf('}') : -1;
    return new Span(start, previous(last > start ? last : at), false, false);
  }

  /** Statements below a method belong to it: a brace has ended it too soon. */
  private void add(Span span) {
    int method = spans.size() - 1;
    while (!span.isMember() && method >= 0 && isLikeLocal(spans.get(method))) {
      method--;
    }
    if (method >= 0 && belongsTo(spans.get(method), span)) {
      int start = spans.get(method).start();
      spans.subList(method, spans.size()).clear();
      spans.add(new Span(start, span.end(), span.isWhole(), true));
    } else {
      spans.add(span);
    }
  }

  private boolean belongsTo(Span method, Span span) {
    if (span.isMember()) {
      return code.charAt(span.start()) == '{'
          && code.startsWith(");", method.end() - 2)
          && !isField(method);
    }
    return method.isMember()
        && (!isField(method) || code.charAt(method.end() - 1) != ';')
        && ";}".indexOf(code.charAt(span.end() - 1)) >= 0
        && Lexer.indent(code, span.end() - 1) >= Lexer.indent(code, method.start())
        && !text.substring(method.end(), span.start()).contains("/**");
  }

  private boolean isLikeLocal(Span span) {
    return span.isMember() && isField(span) && !matches(HEAD, span.start());
  }

  private boolean isField(Span span) {
    return code.substring(span.start(), span.end()).matches("(?s)[^({=]*+(=.*)?");
  }

  /** A last member that is left open takes the class's brace, which stands further to the left. */
  private void giveBackLastBrace() {
    Span last = last();
    int brace = last.end() - 1;
    if (code.charAt(brace) == '}' && Lexer.indent(code, brace) < Lexer.indent(code, last.start())) {
      spans.set(spans.size() - 1, new Span(last.start(), previous(brace), false, last.isMember()));
      end = brace;
    }
  }

  private Span last() {
    return spans.get(spans.size() - 1);
  }

  private String nameAt(int at) {
    Matcher name = NAMED.matcher(code).region(at, Math.min(code.length(), at + NEAR));
    return name.lookingAt() ? name.group(1) : "";
  }

  private boolean matches(Pattern pattern, int at) {
    return pattern.matcher(code).region(at, code.length()).lookingAt();
  }

  private boolean endsWith(Pattern pattern, int at) {
    return pattern.matcher(code).region(Math.max(0, at - NEAR), at).find();
  }

  private int next(int from) {
    int at = from;
    while (at < code.length()
        && (Character.isWhitespace(code.charAt(at)) || code.charAt(at) == ';')) {
      at++;
    }
    return at;
  }

  /** The end of the last word, sign or string before this position. */
  private int previous(int from) {
    int at = from;
    while (Character.isWhitespace(code.charAt(at - 1))) {
      at--;
    }
    return "\"'".indexOf(code.charAt(at - 1)) < 0 ? at : Lexer.quoteEnd(text, at - 1);
  }
}

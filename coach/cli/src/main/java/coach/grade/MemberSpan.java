package coach.grade;

import coach.course.Lexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where one member of a class is. It is found by counting braces, since starting a compiler for
 * each student would take longer than all the rest of a report.
 */
public record MemberSpan(int start, int end, int firstLine, int lastLine) {
  /** Takes a file as {@link Lexer#code} gives it. */
  public static List<MemberSpan> members(String code) {
    List<MemberSpan> members = new ArrayList<>();
    int depth = 0;
    int line = 1;
    int start = -1;
    int firstLine = 0;
    for (int at = 0; at < code.length(); at++) {
      char next = code.charAt(at);
      line += next == '\n' || (next == '\r' && !code.startsWith("\n", at + 1)) ? 1 : 0;
      if (start < 0 && depth == 1 && next != '}' && next != ';' && !Character.isWhitespace(next)) {
        start = at;
        firstLine = line;
      }
      depth += next == '{' ? 1 : next == '}' ? -1 : 0;
      if (start >= 0 && depth <= 1 && (next == '}' || next == ';')) {
        members.add(new MemberSpan(start, at + 1, firstLine, line));
        start = -1;
      }
    }
    return members;
  }

  public static Optional<MemberSpan> around(List<MemberSpan> members, int line) {
    return members.stream()
        .filter(each -> each.firstLine <= line && line <= each.lastLine)
        .findFirst();
  }
}

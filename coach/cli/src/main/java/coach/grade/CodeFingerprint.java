package coach.grade;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Lesson;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * What is left of some stages' code without its layout, its texts and its own names.
 *
 * @param parts by a hash of each member, and of each comment
 */
record CodeFingerprint(Map<Integer, Part> parts) {
  /** Less code than this is the same too often by chance. It is some eight short methods. */
  private static final int FEWEST_TOKENS = 300;

  /** The last hints leave little to choose, so two who follow them write much the same. */
  private static final int FEWEST_BEYOND_HINTS = 45;

  private static final int LEAST_PERCENT = 90;

  /** Two people seldom hit on the same words, so each counts as this many tokens of their own. */
  private static final int WORD = 3;

  private static final int FEWEST_WORDS = 5;

  /** How many tokens a member's body has, and how many of them no hint accounts for. */
  record Part(int tokens, int beyondHints) {}

  private record Piece(
      @Nullable Stage stage, int hash, int tokens, String shape, List<String> comments) {}

  /** Of these stages' members, and of the fields and helpers in their files. */
  static CodeFingerprint of(Sources sources, List<Stage> stages) {
    Map<Integer, Part> parts = new HashMap<>();
    for (String file :
        sources.where(it -> stages.stream().anyMatch(stage -> stage.holds(it))).files().keySet()) {
      Course course = stages.get(0).course();
      Set<?> given =
          course.keep(
              "members given in " + file,
              Set.class,
              () ->
                  members(course, course.starters(), file).stream()
                      .map(Piece::hash)
                      .collect(toSet()));
      List<Piece> members = members(course, sources, file);
      for (Piece member : members) {
        Stage stage = member.stage();
        if (!given.contains(member.hash()) && (stage == null || stages.contains(stage))) {
          boolean isOwn = stage == null ? course.isInAProgram(file) : !followsHint(stage, members);
          parts.put(member.hash(), new Part(member.tokens(), isOwn ? member.tokens() : 0));
          for (String comment : member.comments()) {
            int words = comment.split(" ", -1).length;
            if (words >= FEWEST_WORDS
                && !course
                    .keep("words given for " + file, String.class, () -> wordsGiven(course, file))
                    .contains(comment)) {
              parts.put(comment.hashCode(), new Part(0, WORD * words));
            }
          }
        }
      }
    }
    return new CodeFingerprint(parts);
  }

  /** Whether being the same as other code would mean anything. */
  boolean isTelling() {
    return tokens(false) >= FEWEST_TOKENS && tokens(true) >= FEWEST_BEYOND_HINTS;
  }

  /** How much of the shorter is in the longer, if that is enough to mean something. */
  OptionalInt sameAs(CodeFingerprint other) {
    Map<Integer, Part> both = new HashMap<>(parts);
    both.keySet().retainAll(other.parts.keySet());
    CodeFingerprint shared = new CodeFingerprint(both);
    int percent =
        shared.isTelling()
            ? 100 * shared.tokens(false) / Math.min(tokens(false), other.tokens(false))
            : 0;
    return percent >= LEAST_PERCENT ? OptionalInt.of(percent) : OptionalInt.empty();
  }

  private int tokens(boolean onlyBeyondHints) {
    int sum = 0;
    for (Part part : parts.values()) {
      sum += onlyBeyondHints ? part.beyondHints() : part.tokens();
    }
    return sum;
  }

  /** Whether all that the last hint spells out, between its dots, is there in that order. */
  private static boolean followsHint(Stage stage, List<Piece> members) {
    String code =
        members.stream()
            .filter(each -> each.stage() == null || stage.equals(each.stage()))
            .map(Piece::shape)
            .collect(joining());
    if (stage.hints().isEmpty()) {
      return false;
    }
    int at = 0;
    for (String piece :
        stage
            .course()
            .keep(
                "last hint of " + stage.id(),
                String[].class,
                () -> pieces(stage).toArray(String[]::new))) {
      at = code.indexOf(piece, at);
      if (at < 0) {
        return false;
      }
      at += piece.length();
    }
    return true;
  }

  /** All that a student may have taken a comment from. */
  private static String wordsGiven(Course course, String file) {
    return course.withElectives().stream()
        .filter(stage -> stage.holds(file))
        .map(stage -> stage.hints() + Lesson.source(stage))
        .collect(joining("", course.starters().text(file).orElse(""), ""));
  }

  private static List<String> comments(String text) {
    return text.lines()
        .map(String::strip)
        .map(
            line ->
                line.startsWith("* ")
                    ? line.substring(2)
                    : after(line, line.startsWith("/**") ? "/**" : "//"))
        .map(comment -> comment.replace("*/", "").strip())
        .filter(
            comment -> !comment.isEmpty() && !comment.startsWith("TODO") && !comment.endsWith(";"))
        .toList();
  }

  private static String after(String line, String sign) {
    return line.contains(sign) ? line.substring(line.indexOf(sign) + sign.length()) : "";
  }

  private static List<String> pieces(Stage stage) {
    String hint = stage.hints().isEmpty() ? "" : stage.hints().get(stage.hints().size() - 1);
    return Stream.of(Lexer.code(hint).split("\\.\\.\\."))
        .map(piece -> spelled(tokens(piece), name -> "_"))
        .toList();
  }

  private static List<Piece> members(Course course, Sources sources, String file) {
    Map<String, Stage> owners = new HashMap<>();
    course.stagesIn(file).stream()
        .forEach(stage -> stage.members().forEach(each -> owners.put(each.name(), stage)));
    String text = sources.text(file).orElse("");
    String code = Lexer.code(text);
    List<Piece> members = new ArrayList<>();
    int previousEnd = code.indexOf('{');
    for (MemberSpan span : MemberSpan.members(code)) {
      List<String> comments = comments(text.substring(previousEnd, span.end()));
      previousEnd = span.end();
      List<String> tokens = tokens(code.substring(span.start(), span.end()));
      Stage owner = null;
      int head = 1;
      for (; head < tokens.size() && !"{=;".contains(tokens.get(head - 1)); head++) {
        if (owner == null && "(=".contains(tokens.get(head))) {
          owner = owners.get(tokens.get(head - 1));
        }
      }
      Map<String, String> numbers = new HashMap<>();
      String numbered =
          spelled(tokens, name -> numbers.computeIfAbsent(name, key -> "#" + numbers.size()));
      members.add(
          new Piece(
              owner,
              numbered.hashCode(),
              tokens.size() - head,
              spelled(tokens, name -> "_"),
              comments));
    }
    return members;
  }

  /** The tokens, with something else for each name that the writer was free to choose. */
  private static String spelled(List<String> tokens, UnaryOperator<String> rename) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      boolean isOwnName =
          Character.isLowerCase(token.charAt(0))
              && !SourceVersion.isKeyword(token)
              && (i == 0
                  || !tokens.get(i - 1).equals(".")
                  || (i > 1 && tokens.get(i - 2).equals("this")));
      text.append(isOwnName ? rename.apply(token) : token).append(' ');
    }
    return text.toString();
  }

  private static List<String> tokens(String code) {
    List<String> tokens = new ArrayList<>();
    int at = 0;
    while (at < code.length()) {
      int start = at++;
      if (Character.isJavaIdentifierPart(code.charAt(start))) {
        while (at < code.length() && Character.isJavaIdentifierPart(code.charAt(at))) {
          at++;
        }
      }
      if (!Character.isWhitespace(code.charAt(start))) {
        tokens.add(code.substring(start, at));
      }
    }
    return tokens;
  }
}

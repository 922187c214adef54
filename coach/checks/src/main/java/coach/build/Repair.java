package coach.build;

import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Lexer;
import coach.course.Signature;
import coach.course.Stage;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Ownership;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes members out of one file, so that the rest can be compiled. No line changes its number. */
final class Repair {
  /** What stands in the place of the written text, from where the map says up to {@code end}. */
  private record Patch(int end, String text) {}

  private final String file;
  private final String written;
  private final String code;
  private final NavigableMap<Integer, Patch> patches = new TreeMap<>();

  /** For each piece of the latest {@link #text}, by its start: the same piece as it was written. */
  private final NavigableMap<Integer, int[]> origins = new TreeMap<>();

  /** Why each name that has gone altogether had to go. */
  private final Map<String, SourceError> gone = new HashMap<>();

  private final Map<Stage, Set<Member>> used = new LinkedHashMap<>();
  private final Map<Member, Signature> signatures = new HashMap<>();
  private final Map<String, Member> firstOfKey = new HashMap<>();
  private Optional<Outline> outline;

  private final Course course;

  Repair(Course course, String file, String written) {
    this.course = course;
    this.file = file;
    this.written = written;
    this.outline = Outline.evenIfDamaged(course, file, written);
    this.code = outline.map(Outline::code).orElseGet(() -> Lexer.code(written));
    outline.ifPresent(this::index);
  }

  private void index(Outline parts) {
    Ownership ownership = new Ownership(parts);
    parts.members().forEach(member -> firstOfKey.putIfAbsent(member.key(), member));
    for (Stage stage : course.stagesIn(file)) {
      used.put(stage, ownership.of(List.of(stage)));
      stage
          .members()
          .forEach(each -> parts.find(each).ifPresent(member -> signatures.put(member, each)));
    }
  }

  Course course() {
    return course;
  }

  String file() {
    return file;
  }

  String written() {
    return written;
  }

  String code() {
    return code;
  }

  Optional<Outline> outline() {
    return outline;
  }

  void giveUp() {
    outline = Optional.empty();
  }

  boolean isTakenOut(Member member) {
    return patches.containsKey(member.start());
  }

  /** Takes out each member that holds one of these errors. Gives false if there was none left. */
  boolean takeOut(List<SourceError> errors, Blame blame) {
    Set<Integer> done = new HashSet<>();
    Map<String, SourceError> goneBefore = Map.copyOf(gone);
    for (SourceError error : outline.isEmpty() ? List.<SourceError>of() : errors) {
      Member member = outline.orElseThrow().at(error.position()).orElse(null);
      if (member == null || member.names().contains("import")) {
        if (putIn(error)) {
          blame.putIn(error);
          done.add(-1);
          continue;
        }
        member = member == null ? outside(error.position()) : member;
      }
      if (member != null && !isGone(member) && done.add(member.start())) {
        takeOut(member, error, goneBefore, blame);
      }
    }
    return !done.isEmpty();
  }

  private void takeOut(
      Member member, SourceError error, Map<String, SourceError> goneBefore, Blame blame) {
    List<Stage> users =
        used.entrySet().stream()
            .filter(each -> each.getValue().contains(member))
            .map(Map.Entry::getKey)
            .toList();
    Optional<SourceError> cause =
        member.names().stream()
            .map(goneBefore::get)
            .filter(Objects::nonNull)
            .min(Comparator.comparingInt(SourceError::position));
    if (cause.isPresent()) {
      blame.follower(cause.get(), member, users);
    } else if (!isTakenOut(member)) {
      blame.member(error, member, users);
    }
    boolean isCopy = !member.equals(firstOfKey.get(member.key()));
    if (member.kind() == Member.Kind.FIELD
        && !isTakenOut(member)
        && !signatures.containsKey(member)
        && !users.isEmpty()) {
      // Nothing can stand in for a field, so one that only lacks a token is completed.
      SourceError.Missing missing = error.words().get().missing();
      if (missing != null && member.holds(missing.position())) {
        String whole =
            missing
                .putInto(written)
                .substring(member.start(), member.end() + missing.text().length());
        patches.put(member.start(), new Patch(member.end(), whole));
        return;
      }
    }
    String standIn =
        isTakenOut(member) || isCopy
            ? ""
            : StandIn.of(course, file, member, code, signatures.get(member), error.kind());
    if (standIn.isEmpty() && (!isCopy || member.key().isEmpty())) {
      member.declares().forEach(name -> gone.putIfAbsent(name, cause.orElse(error)));
    }
    patches.subMap(member.start(), member.end()).clear();
    patches.put(
        member.start(),
        new Patch(member.end(), standIn + member.in(written).replaceAll("[^\\r\\n]", "")));
  }

  private boolean isGone(Member member) {
    Patch patch = patches.get(member.start());
    return patch != null && patch.text().isBlank();
  }

  /** A token that is missing outside any member is no stage's, and is simply put in. */
  private boolean putIn(SourceError error) {
    SourceError.Missing missing =
        error.kind() == SourceError.Kind.SYNTAX ? error.words().get().missing() : null;
    Map.Entry<Integer, Patch> before =
        missing == null ? null : patches.floorEntry(missing.position());
    return missing != null
        && (before == null || before.getValue().end() <= missing.position())
        && patches.putIfAbsent(missing.position(), new Patch(missing.position(), missing.text()))
            == null;
  }

  /** The comments around a position, or all that follows the class. Null in the class's heading. */
  private @Nullable Member outside(int position) {
    int end = outline.orElseThrow().end();
    if (position > end && end == code.length()) {
      return null;
    } else if (position > end) {
      Member rest = Member.nameless(code, end + 1, code.length(), true);
      Set<String> types =
          rest.names().stream()
              .filter(
                  name ->
                      Character.isUpperCase(name.charAt(0))
                          && rest.in(code)
                              .matches(
                                  "(?s).*\\b(class|enum|record|interface) "
                                      + Pattern.quote(name.replace("(", ""))
                                      + "\\b.*"))
              .collect(toSet());
      return new Member(
          rest.kind(), "", "", false, rest.start(), rest.end(), Set.of(), types, true);
    }
    int from = position;
    int to = position;
    while (from > 0 && Character.isWhitespace(code.charAt(from - 1))) {
      from--;
    }
    while (to >= 0 && to < code.length() && Character.isWhitespace(code.charAt(to))) {
      to++;
    }
    return to == position || written.substring(from, to).isBlank()
        ? null
        : Member.nameless(code, from, to, true);
  }

  String text() {
    StringBuilder text = new StringBuilder();
    int copied = 0;
    origins.clear();
    for (Map.Entry<Integer, Patch> patch : patches.entrySet()) {
      int start = Math.max(copied, patch.getKey());
      origins.put(text.length(), new int[] {copied, start});
      text.append(written, copied, start);
      origins.put(text.length(), new int[] {start, start});
      text.append(patch.getValue().text());
      copied = Math.max(start, patch.getValue().end());
    }
    origins.put(text.length(), new int[] {copied, written.length()});
    return text.append(written.substring(copied)).toString();
  }

  /** The position in the file as it was written, for one in {@link #text}. */
  int original(int position) {
    Map.Entry<Integer, int[]> piece = origins.floorEntry(position);
    return piece == null
        ? Math.min(position, written.length())
        : Math.min(piece.getValue()[0] + position - piece.getKey(), piece.getValue()[1]);
  }
}

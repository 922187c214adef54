package coach.build;

import coach.course.Course;
import coach.course.Stage;
import coach.source.CourseSources;
import coach.source.Lexer;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Ownership;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes members out of one file, so that the rest can be compiled. No line changes its number. */
final class Repair {
  private final String file;
  private final String written;
  private final Map<Member, String> standIns =
      new TreeMap<>(Comparator.comparingInt(Member::start));
  private Optional<Outline> outline;

  Repair(String file, String written) {
    this.file = file;
    this.written = written;
    this.outline = Outline.of(file, written);
  }

  /** Gives the member that held the problem, or nothing if there is no more to take out there. */
  Optional<Member> takeOut(SourceError problem) {
    List<Member> there =
        outline.stream()
            .flatMap(parts -> Stream.concat(parts.imports().stream(), parts.members().stream()))
            .filter(member -> member.start() <= problem.to() && problem.from() <= member.end())
            .filter(member -> !"".equals(standIns.get(member)))
            .toList();
    Optional<Member> member = there.stream().min(Comparator.comparing(standIns::containsKey));
    member.ifPresent(
        found ->
            standIns.put(
                found, standIns.containsKey(found) ? "" : standIn(found, problem.reason())));
    return member;
  }

  void giveUp() {
    outline = Optional.empty();
  }

  List<Stage> ownersOf(Member member) {
    Ownership ownership = new Ownership(file, outline.orElseThrow());
    return stages().filter(stage -> ownership.of(List.of(stage)).contains(member)).toList();
  }

  String text() {
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (Member member : standIns.keySet()) {
      text.append(written, copied, member.start()).append(replacement(member));
      copied = member.end();
    }
    return text.append(written.substring(copied)).toString();
  }

  /** The position in the file as it was written, for one in {@link #text}. */
  int original(int position) {
    int shift = 0;
    for (Member member : standIns.keySet()) {
      int length = replacement(member).length();
      if (position - shift < member.start() + length) {
        return Math.min(position - shift, member.start());
      }
      shift += length - (member.end() - member.start());
    }
    return position - shift;
  }

  private String replacement(Member member) {
    return standIns.get(member) + member.in(written).replaceAll("[^\\r\\n]", "");
  }

  /** What keeps the member's callers compiling. If that fails too, the member goes altogether. */
  private String standIn(Member member, String reason) {
    String body = " { throw new LinkageError(\"" + reason + "\"); }";
    Optional<String> signature =
        stages()
            .flatMap(stage -> stage.members().stream())
            .filter(each -> outline.orElseThrow().find(each).equals(Optional.of(member)))
            .map(each -> qualified(each.text()))
            .findFirst();
    if (signature.isPresent()) {
      return signature.get() + (member.hasBody() ? body : " = {};");
    }
    String code = Lexer.code(member.in(written));
    return member.hasBody() && code.contains("{")
        ? code.substring(0, code.indexOf('{')).replaceAll("\\s", " ") + body
        : "";
  }

  /** With the full names that the starter imports, since an import may be what is missing. */
  private String qualified(String signature) {
    String full = signature;
    for (MatchResult type :
        Pattern.compile("import ([\\w.]+\\.(\\w+));")
            .matcher(CourseSources.starters().text(file).orElse(""))
            .results()
            .toList()) {
      full = full.replaceAll("\\b" + type.group(2) + "\\b", type.group(1));
    }
    return full;
  }

  private Stream<Stage> stages() {
    return Course.stages().stream().filter(stage -> stage.file().equals(file));
  }
}

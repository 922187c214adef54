package coach.build;

import coach.course.Sources;
import coach.result.Failure;
import coach.source.Member;
import coach.source.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Parses each member of a file on its own, so that an error in one cannot spill into the next. */
final class Syntax {
  private Syntax() {}

  static List<SourceError> problems(Repair repair, Sources written, int release) {
    Outline outline = repair.outline().orElse(null);
    if (outline == null) {
      return List.of();
    }
    String file = repair.file();
    String heading = "class " + file.replaceAll(".*/|\\.java", "") + " {\n";
    List<Member> members =
        outline.members().stream().filter(each -> !repair.isTakenOut(each)).toList();
    Map<String, String> apart = new HashMap<>();
    members.forEach(
        member -> apart.put(member.start() + ".java", heading + member.in(outline.text()) + "\n}"));
    Map<String, Diagnostic<? extends JavaFileObject>> first = new HashMap<>();
    Compilation.syntaxOf(new Sources(apart), release)
        .errors()
        .forEach(error -> first.putIfAbsent(Compilation.fileOf(error), error));

    NewerJava newer =
        new NewerJava(release, level -> Compilation.syntaxOf(new Sources(apart), level));
    List<SourceError> errors = new ArrayList<>();
    for (Member member : members) {
      Diagnostic<? extends JavaFileObject> error = first.get(member.start() + ".java");
      if (error != null) {
        int position =
            Math.min(
                member.end(),
                member.start() + Math.max(0, (int) error.getPosition() - heading.length()));
        errors.add(
            new SourceError(
                file,
                member.start(),
                SourceError.Kind.SYNTAX,
                () ->
                    new Braces(file, outline, member)
                        .explain(position)
                        .orElseGet(
                            () ->
                                new CompileError(error, repair, written, position)
                                    .explained(true, newer))));
      }
    }
    if (!outline.isClosed()) {
      errors.add(unclosed(file, outline.text()));
    }
    return errors;
  }

  private static SourceError unclosed(String file, String text) {
    Failure failure =
        SourceError.doesNotCompile(
            SourceError.quote(file, text, text.stripTrailing().length()),
            "",
            "The closing brace } of the class is missing, at the end of the file.");
    return new SourceError(
        file,
        text.length() + 1,
        SourceError.Kind.SYNTAX,
        () -> new SourceError.Explained(failure, new SourceError.Missing(text.length(), "\n}")));
  }
}

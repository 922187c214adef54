package coach.build;

import static java.util.stream.Collectors.toMap;

import coach.course.Course;
import coach.course.GivenFile;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Place;
import coach.sandbox.Code;
import coach.source.Member;
import coach.source.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles again and again, each time without the members that could not be run, until all can. */
final class Salvage {
  /** Past this many rounds, whole files are given up on. */
  private static final int PATIENCE = 30;

  private static final Pattern TYPE =
      Pattern.compile(
          "(?i)\\b(class|interface|enum|record)\\b|\\bpublic\\s+(\\w+\\s+)?\\w+\\s*\\{");
  private static final Pattern METHOD = Pattern.compile("[\\w\\]>]\\s+\\w+\\s*\\([^()]*\\)\\s*\\{");
  private static final Pattern PACKAGE = Pattern.compile("\\s*package\\s+([\\w.]+)");

  private final Course course;
  private final List<Conflicts> conflicts;
  private final Sources written;
  private final int release;
  private final boolean isJudged;
  private final Blame blame;
  private final Map<String, Repair> repairs = new HashMap<>();
  private final Set<String> parsedApart = new HashSet<>();
  private Sources sources;

  Salvage(Course course, Sources written, int release, boolean isJudged) {
    this.course = course;
    this.conflicts =
        written.files().entrySet().stream()
            .map(file -> Conflicts.in(file.getKey(), file.getValue()))
            .filter(each -> !each.markers().isEmpty())
            .toList();
    this.written =
        written.with(
            new Sources(conflicts.stream().collect(toMap(Conflicts::file, Conflicts::settled))));
    this.sources = this.written;
    this.release = release;
    this.isJudged = isJudged;
    this.blame = new Blame(course, isJudged);
  }

  Build build() {
    for (GivenFile given : GivenFile.all(course)) {
      given.editIn(written).ifPresent(edit -> blame.note(() -> IgnoredEdit.note(given)));
    }
    conflicts.forEach(this::takeOut);
    written.files().forEach(this::lookOver);
    for (int round = 0; ; round++) {
      Compilation compiled = Compilation.of(course, sources, release);
      Code code = new Code(course, compiled.classes());
      List<SourceError> errors = errorsOf(compiled);
      if (errors.isEmpty() && isJudged) {
        errors = new AllowList(code).problems(written);
        errors = errors.isEmpty() ? StaticCode.problems(compiled.classes(), code, written) : errors;
      }
      if (errors.isEmpty()) {
        return new Build(sources, compiled.classes(), code, blame);
      } else if (round < PATIENCE) {
        takeOut(errors);
      } else {
        giveUpOnFile(errors.get(0));
      }
    }
  }

  /** A conflict costs the members that it touches. One that touches none is only a note. */
  private void takeOut(Conflicts found) {
    List<Member> members = repair(found.file()).outline().map(Outline::members).orElse(List.of());
    for (Conflicts.Span span : found.markers()) {
      blame.note(() -> found.failure(span));
      takeOut(
          members.stream()
              .filter(
                  member ->
                      member.start() < span.end()
                          && span.start() < member.end()
                          && !repair(found.file()).isTakenOut(member))
              .map(
                  member ->
                      SourceError.of(
                          found.file(),
                          member.start(),
                          SourceError.Kind.SYNTAX,
                          () -> found.failure(span)))
              .toList());
    }
  }

  /** For what javac would not report, or could not survive. */
  private void lookOver(String file, String text) {
    if (course.starters().text(file).equals(Optional.of(text))) {
      return;
    }
    String code = Lexer.code(text);
    withoutAClass(file, code)
        .or(() -> wrongFolder(file, code))
        .or(() -> wrongPackage(file, code))
        .ifPresentOrElse(
            failure ->
                giveUpOnFile(SourceError.of(file, -1, SourceError.Kind.SYNTAX, () -> failure)),
            () -> takeOut(Depth.isTooDeep(code) ? Depth.problems(repair(file)) : List.of()));
  }

  private static Optional<Failure> withoutAClass(String file, String code) {
    if (TYPE.matcher(code).find() || !METHOD.matcher(code).find()) {
      return Optional.empty();
    }
    Place place = new Place(file, 1);
    return Optional.of(
        Failure.note(place.fileName() + " has methods, but no class around them.")
            .because(
                "Java 25 allows that for a program that runs by itself, but no other code can call such methods, and so the checks cannot. Put them in the class "
                    + place.fileName().replace(".java", "")
                    + ", between its braces.")
            .at(place));
  }

  /**
   * A learner makes a program's folder too, so there the package line is the likelier to be right.
   */
  private Optional<Failure> wrongFolder(String file, String code) {
    Matcher line = PACKAGE.matcher(code);
    Place place = new Place(file, 1);
    String meant =
        line.lookingAt() ? line.group(1).replace('.', '/') + "/" + place.fileName() : file;
    return Optional.of(meant)
        .filter(it -> !it.equals(file) && course.isInAProgram(it) && !course.isInAProgram(file))
        .map(
            it ->
                Failure.note(place.fileName() + " is not in the folder of its package.")
                    .because("Move it to " + Stage.path(it))
                    .at(place));
  }

  static Optional<Failure> wrongPackage(String file, String code) {
    String name = Sources.folderOf(file).replace('/', '.').replaceAll("\\.$", "");
    Matcher line = PACKAGE.matcher(code);
    if (code.isBlank() || name.equals(line.lookingAt() ? line.group(1) : "")) {
      return Optional.empty();
    }
    Place place = new Place(file, 1);
    return Optional.of(
        Failure.note(place.fileName() + " does not name the package that it is in.")
            .because("The file must begin with this line:\npackage " + name + ";")
            .at(place));
  }

  private List<SourceError> errorsOf(Compilation compiled) {
    List<SourceError> errors = new ArrayList<>();
    Set<String> lost = new HashSet<>();
    Sources tried = sources;
    NewerJava newer = new NewerJava(release, level -> Compilation.of(course, tried, level));
    for (Diagnostic<? extends JavaFileObject> error : compiled.errors()) {
      Repair repair = repair(Compilation.fileOf(error));
      if (compiled.parsed() || lost.add(repair.file())) {
        List<SourceError> apart =
            !compiled.parsed() && parsedApart.add(repair.file())
                ? Syntax.problems(repair, written, release)
                : List.of();
        errors.addAll(apart);
        if (apart.isEmpty()) {
          int position = repair.original((int) error.getPosition());
          errors.add(
              new SourceError(
                  repair.file(),
                  position,
                  compiled.parsed() ? SourceError.Kind.MEANING : SourceError.Kind.SYNTAX,
                  () ->
                      new CompileError(error, repair, written, position)
                          .explained(!compiled.parsed(), newer)));
        }
      }
    }
    return errors;
  }

  private void takeOut(List<SourceError> errors) {
    Map<String, List<SourceError>> byFile = new LinkedHashMap<>();
    errors.forEach(
        error -> byFile.computeIfAbsent(error.file(), file -> new ArrayList<>()).add(error));
    boolean changed = false;
    for (Map.Entry<String, List<SourceError>> file : byFile.entrySet()) {
      Repair repair = repair(file.getKey());
      if (repair.takeOut(file.getValue(), blame)) {
        sources = sources.with(file.getKey(), repair.text());
        changed = true;
      } else if (!changed) {
        // Once a file has changed, the errors of the others may have gone.
        giveUpOnFile(file.getValue().get(0));
        return;
      }
    }
  }

  private Repair repair(String file) {
    return repairs.computeIfAbsent(
        file, key -> new Repair(course, file, written.text(file).orElseThrow()));
  }

  private void giveUpOnFile(SourceError error) {
    String file = error.file();
    Optional<String> starter = course.starters().text(file);
    if (starter.isPresent() && starter.equals(sources.text(file))) {
      // Our starter is sound, so a class of the learner's own must be clashing with it.
      Sources before = sources;
      sources = sources.where(each -> course.starters().text(each).isPresent());
      sources = sources.equals(before) ? course.starters() : sources;
      if (sources.equals(before)) {
        throw new IllegalStateException("The starters do not compile: " + error.words().get());
      }
    } else {
      sources =
          starter
              .map(text -> sources.with(file, text))
              .orElseGet(() -> sources.where(each -> !each.equals(file)));
    }
    blame.file(error);
    if (written.text(file).isPresent()) {
      repair(file).giveUp();
    }
  }
}

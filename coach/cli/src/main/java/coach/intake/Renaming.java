package coach.intake;

import coach.course.Course;
import coach.course.Lexer;
import coach.course.Signature;
import coach.course.Stage;
import coach.course.Text;
import coach.source.Member;
import coach.source.Outline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows a course's class by its members, when a student has given it another name. */
final class Renaming {
  /** How far the student's type is like the course's class of this name. */
  private record Likeness(String type, String name, long members) {
    boolean isInName() {
      return type.toLowerCase(Locale.ROOT)
          .contains(name.replaceFirst("(?<=[a-z])[A-Z][a-z]*$", "").toLowerCase(Locale.ROOT));
    }

    String note(String origin) {
      return type.equals(PastedCode.NO_CLASS)
          ? "The members in " + origin + " were put in the class " + name + "."
          : "The class " + type + " in " + origin + " was graded as " + name + ".";
    }
  }

  private static final Comparator<Likeness> CLOSEST =
      Comparator.comparingLong(Likeness::members).thenComparing(Likeness::isInName).reversed();

  private Renaming() {}

  /** The same files, with the course's name on each class that stands in for a missing one. */
  static List<JavaFile> undone(
      List<Stage> stages, List<JavaFile> handedIn, Collection<String> written, List<String> notes) {
    Course course = stages.get(0).course();
    List<String> missing =
        course.withMembers().stream()
            .map(Stage::simpleName)
            .distinct()
            .filter(name -> !written.contains(name))
            .filter(name -> handedIn.stream().noneMatch(each -> isWorkOn(each, name)))
            .toList();
    List<JavaFile> files = new ArrayList<>(handedIn);
    for (int at = 0; at < files.size(); at++) {
      JavaFile file = files.get(at);
      Likeness like =
          standsFor(file, missing)
              .or(() -> standsForAProgram(file, stages, handedIn, written))
              .orElse(null);
      if (like != null) {
        files.set(at, renamed(file, like));
        if (JavaFile.courseFile(course, like.type()).isEmpty()) {
          files.replaceAll(each -> each.types().contains(like.type()) ? each : renamed(each, like));
        }
        notes.add(like.note(Text.cut(file.origin(), 120)));
      }
    }
    return files;
  }

  /** The one class that has a main, and is not the course's, is the program. */
  private static Optional<Likeness> standsForAProgram(
      JavaFile file, List<Stage> stages, List<JavaFile> handedIn, Collection<String> written) {
    if (stages.stream().noneMatch(Stage::isProgram)) {
      return Optional.empty();
    }
    List<JavaFile> programs =
        handedIn.stream()
            .filter(
                each ->
                    Lexer.code(each.text()).matches("(?s).*\\bvoid\\s+main\\s*\\(.*")
                        && !each.types().isEmpty()
                        && JavaFile.courseFile(each.course(), each.name())
                            .filter(each.declaredFile()::equals)
                            .isEmpty())
            .toList();
    return stages.stream()
        .filter(Stage::isProgram)
        .map(Stage::simpleName)
        .filter(
            name ->
                programs.equals(List.of(file))
                    && !written.contains(name)
                    && handedIn.stream().noneMatch(each -> each.name().equals(name)))
        .findFirst()
        .map(name -> new Likeness(file.name(), name, 0));
  }

  private static boolean isWorkOn(JavaFile file, String name) {
    return file.name().equals(name) && file.isEdited();
  }

  /** Where the members do not tell, as in a file that lacks a brace, the file's name may. */
  private static Optional<Likeness> standsFor(JavaFile file, List<String> missing) {
    if (file.types().isEmpty()
        || isWhatItSays(file)
        || file.course().isInAProgram(file.declaredFile())) {
      return Optional.empty();
    }
    List<Likeness> likely =
        missing.stream()
            .filter(name -> !file.types().contains(name))
            .filter(
                name ->
                    membersOf(file.course(), name).stream()
                        .anyMatch(m -> file.words().contains(m.name())))
            .flatMap(
                name ->
                    file.types().stream()
                        .limit(5)
                        .flatMap(type -> likeness(file, type, name).stream()))
            .sorted(CLOSEST)
            .toList();
    if (likely.size() == 1
        || (likely.size() > 1 && CLOSEST.compare(likely.get(0), likely.get(1)) < 0)) {
      return Optional.of(likely.get(0));
    }
    return Optional.of(JavaFile.stemOf(file.origin()))
        .filter(
            stem ->
                missing.contains(stem) && JavaFile.courseFile(file.course(), file.name()).isEmpty())
        .map(stem -> new Likeness(file.name(), stem, 0));
  }

  /**
   * A class with one of the course's names is taken at its word, if it has that class's members.
   */
  private static boolean isWhatItSays(JavaFile file) {
    String name = file.name();
    return JavaFile.courseFile(file.course(), name).isPresent()
        && (membersOf(file.course(), name).stream()
                .allMatch(member -> file.words().contains(member.name()))
            || likeness(file, name, name).isPresent());
  }

  /** It must hold a whole stage, and the constructor if that class has one. */
  private static Optional<Likeness> likeness(JavaFile file, String type, String name) {
    List<String> keys =
        Outline.of(file.course(), name + ".java", renamed(file, new Likeness(type, name, 0)).text())
            .stream()
            .flatMap(outline -> outline.members().stream())
            .filter(
                member ->
                    member.kind() != Member.Kind.CONSTRUCTOR || member.names().contains(name + "("))
            .map(Member::key)
            .toList();
    List<Stage> stages =
        file.course().withMembers().stream().filter(s -> s.simpleName().equals(name)).toList();
    List<Stage> whole =
        stages.stream()
            .filter(stage -> stage.members().stream().allMatch(m -> keys.contains(m.key())))
            .toList();
    if (whole.isEmpty() || (stages.get(0).hasConstructor() && !whole.contains(stages.get(0)))) {
      return Optional.empty();
    }
    long members =
        membersOf(file.course(), name).stream().filter(each -> keys.contains(each.key())).count();
    return Optional.of(new Likeness(type, name, members));
  }

  private static List<Signature> membersOf(Course course, String name) {
    return course.withMembers().stream()
        .filter(stage -> stage.simpleName().equals(name))
        .flatMap(stage -> stage.members().stream())
        .toList();
  }

  /** Strings and comments stay as they are. */
  private static JavaFile renamed(JavaFile file, Likeness like) {
    String old = like.type();
    if (!file.words().contains(old)) {
      return file;
    }
    Matcher use =
        Pattern.compile("(?<![\\p{L}\\w$])" + Pattern.quote(old) + "(?![\\p{L}\\w$])")
            .matcher(Lexer.code(file.text()));
    StringBuilder text = new StringBuilder();
    int copied = 0;
    while (use.find()) {
      text.append(file.text(), copied, use.start()).append(like.name());
      copied = use.end();
    }
    return file.withText(text + file.text().substring(copied));
  }
}

package coach.intake;

import coach.course.Course;
import coach.course.Signature;
import coach.course.Stage;
import coach.course.Text;
import coach.source.Lexer;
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
          .contains(name.replace("Player", "").toLowerCase(Locale.ROOT));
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
      List<JavaFile> handedIn, Collection<String> written, List<String> notes) {
    List<String> missing =
        Course.stages().stream()
            .map(Renaming::classOf)
            .distinct()
            .filter(name -> !written.contains(name))
            .filter(name -> handedIn.stream().noneMatch(each -> isWorkOn(each, name)))
            .toList();
    List<JavaFile> files = new ArrayList<>(handedIn);
    for (int at = 0; at < files.size(); at++) {
      JavaFile file = files.get(at);
      Likeness like = standsFor(file, missing).orElse(null);
      if (like != null) {
        files.set(at, renamed(file, like));
        if (JavaFile.courseFile(like.type()).isEmpty()) {
          files.replaceAll(each -> each.types().contains(like.type()) ? each : renamed(each, like));
        }
        notes.add(like.note(Text.cut(file.origin(), 120)));
      }
    }
    return files;
  }

  private static boolean isWorkOn(JavaFile file, String name) {
    return file.name().equals(name) && file.isEdited();
  }

  /** Where the members do not tell, as in a file that lacks a brace, the file's name may. */
  private static Optional<Likeness> standsFor(JavaFile file, List<String> missing) {
    if (file.types().isEmpty() || isWhatItSays(file)) {
      return Optional.empty();
    }
    List<Likeness> likely =
        missing.stream()
            .filter(name -> !file.types().contains(name))
            .filter(name -> membersOf(name).stream().anyMatch(m -> file.words().contains(m.name())))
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
        .filter(stem -> missing.contains(stem) && JavaFile.courseFile(file.name()).isEmpty())
        .map(stem -> new Likeness(file.name(), stem, 0));
  }

  /**
   * A class with one of the course's names is taken at its word, if it has that class's members.
   */
  private static boolean isWhatItSays(JavaFile file) {
    String name = file.name();
    return JavaFile.courseFile(name).isPresent()
        && (membersOf(name).stream().allMatch(member -> file.words().contains(member.name()))
            || likeness(file, name, name).isPresent());
  }

  /** It must hold a whole stage, and the constructor if that class has one. */
  private static Optional<Likeness> likeness(JavaFile file, String type, String name) {
    List<String> keys =
        Outline.of(name + ".java", renamed(file, new Likeness(type, name, 0)).text()).stream()
            .flatMap(outline -> outline.members().stream())
            .filter(
                member ->
                    member.kind() != Member.Kind.CONSTRUCTOR || member.names().contains(name + "("))
            .map(Member::key)
            .toList();
    List<Stage> stages = Course.stages().stream().filter(s -> classOf(s).equals(name)).toList();
    List<Stage> whole =
        stages.stream()
            .filter(stage -> stage.members().stream().allMatch(m -> keys.contains(m.key())))
            .toList();
    if (whole.isEmpty() || (stages.get(0).hasConstructor() && !whole.contains(stages.get(0)))) {
      return Optional.empty();
    }
    long members = membersOf(name).stream().filter(each -> keys.contains(each.key())).count();
    return Optional.of(new Likeness(type, name, members));
  }

  private static List<Signature> membersOf(String name) {
    return Course.stages().stream()
        .filter(stage -> classOf(stage).equals(name))
        .flatMap(stage -> stage.members().stream())
        .toList();
  }

  private static String classOf(Stage stage) {
    return stage.className().substring(stage.className().lastIndexOf('.') + 1);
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

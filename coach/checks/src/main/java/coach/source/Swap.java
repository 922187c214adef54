package coach.source;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Lexer;
import coach.course.Signature;
import coach.course.Sources;
import coach.course.Stage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Replaces some stages' members with those of another source. The rest stays byte for byte. */
public final class Swap {

  private interface Reader {
    Optional<Outline> read(Course course, String file, String text);
  }

  private record Edit(int from, int to, String text) {}

  private final Outline target;
  private final Outline donor;
  private final String lineEnd;
  private final List<Edit> edits = new ArrayList<>();

  private Swap(Outline target, Outline donor) {
    this.target = target;
    this.donor = donor;
    this.lineEnd =
        target.text().contains("\r\n") ? "\r\n" : target.text().contains("\r") ? "\r" : "\n";
  }

  /**
   * Swaps in every file that the stages have members in. A missing file begins as its starter.
   *
   * @throws BadInput if the members of a file cannot be told apart
   */
  public static Sources of(Sources into, Sources from, Collection<Stage> stages) {
    return of(into, from, stages, Outline::of);
  }

  /**
   * The same, also in a file whose braces do not balance. It is for judging, and not for saving.
   */
  public static Sources evenIfDamaged(Sources into, Sources from, Collection<Stage> stages) {
    return of(into, from, stages, Outline::evenIfDamaged);
  }

  private static Sources of(Sources into, Sources from, Collection<Stage> stages, Reader reader) {
    Sources swapped = into;
    for (String file : stages.stream().map(Stage::file).distinct().toList()) {
      List<Stage> here = stages.stream().filter(stage -> stage.file().equals(file)).toList();
      Stage first = here.get(0);
      Swap swap =
          new Swap(
              outline(first.course().starters().with(into), first, reader), outline(from, first));
      swapped = swapped.with(file, swap.swap(here));
    }
    return swapped;
  }

  /**
   * A file without the helpers that this stage does not use, so that as a donor it brings no more.
   */
  public static String only(Stage stage, String text) {
    Outline outline = Outline.of(stage.course(), stage.file(), text).orElse(null);
    if (outline == null) {
      return text;
    }
    Set<Member> needed = new Ownership(outline).of(withPartners(stage));
    Swap swap = new Swap(outline, outline);
    outline.members().stream().filter(member -> !needed.contains(member)).forEach(swap::remove);
    return swap.edited();
  }

  /** The stage, and those that swap together with it. */
  public static List<Stage> withPartners(Stage stage) {
    return Stream.concat(Stream.of(stage), stage.partners().stream())
        .sorted(Comparator.comparingInt(Stage::number))
        .toList();
  }

  /** A stage's members with their fields and helpers, to be read on their own. */
  public static String excerpt(Sources sources, Stage stage) {
    if (stage.isProgram()) {
      return sources.where(stage::holds).files().values().stream()
          .map(String::strip)
          .collect(joining("\n\n"));
    }
    Outline outline = outline(sources, stage);
    return new Ownership(outline)
        .of(List.of(stage)).stream()
            .sorted(Comparator.comparingInt(Member::start))
            .map(
                member -> outline.text().substring(outline.top(member), member.end()).stripIndent())
            .collect(joining("\n\n"));
  }

  static Outline outline(Sources sources, Stage stage) {
    return outline(sources, stage, Outline::of);
  }

  private static Outline outline(Sources sources, Stage stage, Reader reader) {
    String file = stage.file();
    return sources
        .text(file)
        .flatMap(text -> reader.read(stage.course(), file, text))
        .orElseThrow(
            () ->
                new BadInput(
                    "The members of "
                        + file
                        + " cannot be told apart: check that its braces balance, and that its class has the file's name."));
  }

  private String swap(List<Stage> stages) {
    List<Member> old = new ArrayList<>();
    for (Signature signature :
        stages.stream().flatMap(stage -> stage.members().stream()).toList()) {
      Optional<Member> fresh = donor.find(signature);
      Optional<Member> present = target.find(signature);
      present.ifPresent(old::add);
      target.copiesOf(signature).stream().skip(1).forEach(this::remove);
      if (present.isPresent() && fresh.isPresent()) {
        edit(present.get().start(), present.get().end(), fresh.get().in(donor.text()));
      } else if (fresh.isPresent()) {
        edit(target.end(), target.end(), "\n" + whole(fresh.get()) + "\n");
      } else {
        present.ifPresent(this::remove);
      }
    }
    Set<Member> leaving = new LinkedHashSet<>(new Ownership(target).leavingWith(stages));
    leaving.forEach(this::remove);
    Set<String> staying =
        target.members().stream()
            .filter(member -> !leaving.contains(member))
            .map(member -> member.in(target.text()).replaceAll("\\s", ""))
            .collect(toSet());
    addHelpers(
        new Ownership(donor)
            .arrivingWith(stages).stream()
                .filter(member -> !staying.contains(member.in(donor.text()).replaceAll("\\s", "")))
                .toList(),
        old);
    addImports();
    return edited();
  }

  /** Fields go above the stage's first member, and the rest below its last. */
  private void addHelpers(List<Member> helpers, List<Member> beside) {
    int above = beside.stream().mapToInt(target::top).min().orElse(target.end());
    int below = beside.stream().mapToInt(Member::end).max().orElse(target.end());
    String fields =
        helpers.stream()
            .filter(member -> member.kind() == Member.Kind.FIELD)
            .map(member -> whole(member) + "\n")
            .collect(joining());
    edit(above, above, fields.isEmpty() ? "" : fields + "\n");
    edit(
        below,
        below,
        helpers.stream()
            .filter(member -> member.kind() != Member.Kind.FIELD)
            .map(member -> "\n\n" + whole(member))
            .collect(joining()));
  }

  private void addImports() {
    Set<String> used = Lexer.names(edits.stream().map(Edit::text).collect(joining(" ")));
    Set<String> present =
        target.imports().stream().map(line -> line.in(target.text())).collect(toSet());
    Matcher start = Pattern.compile("\\s*package[^;]*;").matcher(target.code());
    int at =
        target.imports().stream()
            .mapToInt(Member::end)
            .max()
            .orElse(start.lookingAt() ? start.end() : 0);
    for (Member each : donor.imports()) {
      String line = each.in(donor.text());
      boolean needed =
          line.contains("*")
              || line.contains(" module ")
              || used.contains(line.replaceAll(".*\\.|\\W", ""));
      if (needed && present.add(line)) {
        edit(at, at, "\n" + line);
      }
    }
  }

  private String whole(Member member) {
    return donor.text().substring(donor.top(member), member.end());
  }

  /** Takes the member's lines, and the blank line that set them apart. */
  private void remove(Member member) {
    Matcher rest =
        Pattern.compile("[ \\t]*\\R([ \\t]*\\R)?")
            .matcher(target.text())
            .region(member.end(), target.text().length());
    int top = target.top(member);
    Matcher gap =
        Pattern.compile("\\R\\R\\z")
            .matcher(target.text())
            .region(Math.max(0, top - 2 * lineEnd.length()), top);
    if (member.kind() != Member.Kind.FIELD && gap.find()) {
      edit(gap.start(), member.end(), "");
    } else {
      edit(top, top != member.start() && rest.lookingAt() ? rest.end() : member.end(), "");
    }
  }

  private void edit(int from, int to, String text) {
    edits.add(new Edit(from, to, text.replaceAll("\\r\\n?|\\n", lineEnd)));
  }

  private String edited() {
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (Edit edit :
        edits.stream()
            .sorted(Comparator.comparingInt(Edit::from).thenComparingInt(Edit::to))
            .toList()) {
      text.append(target.text(), copied, Math.max(copied, edit.from())).append(edit.text());
      copied = Math.max(copied, edit.to());
    }
    return text.append(target.text().substring(copied)).toString();
  }
}

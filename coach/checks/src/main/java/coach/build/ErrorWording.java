package coach.build;

import coach.course.Course;
import coach.course.DataFile;
import coach.course.Resources;
import coach.course.Text;
import coach.source.Javac;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One entry of {@code errors.txt}: plain words for a compile error, and when they are true. */
record ErrorWording(DataFile data) {
  private static final Pattern SLOT = Pattern.compile("\\{([a-z]+)}");
  private static final Pattern GROUP = Pattern.compile("\\(\\?<([a-z]+)>");
  private static final List<ErrorWording> ALL = in(Resources.text("coach/build/errors.txt"));

  private static List<ErrorWording> in(String file) {
    return Stream.of(file.split("\n\n+"))
        .map(DataFile::parse)
        .filter(data -> data.value("code").isPresent())
        .map(ErrorWording::new)
        .toList();
  }

  /** An error: javac's key and message, and the stretch of the file around its position. */
  record Site(
      String key, String message, String text, String code, int from, int position, int to) {}

  /**
   * What to say.
   *
   * @param cause or "", to say nothing
   * @param position where the fault really is
   * @param missing the token to put in there, or ""
   */
  record Said(String cause, int position, String missing) {}

  /** For what a compiler that is too old cannot name. */
  static Optional<String> ofNewerSyntax(Site site, NewerJava java) {
    return ALL.stream()
        .filter(
            wording ->
                wording.needs() > Javac.defaultRelease()
                    && site.key().matches(wording.data.value("code").orElseThrow()))
        .flatMap(
            wording ->
                wording.at(site).map(said -> java.needs(said.cause(), wording.needs())).stream())
        .findFirst();
  }

  private int needs() {
    return Integer.parseInt(data.value("needs").orElse("0"));
  }

  /** The course's own words go first. */
  static Optional<Said> of(Course course, Site site) {
    return Stream.concat(in(course.text("course/errors.txt")).stream(), ALL.stream())
        .filter(wording -> wording.needs() == 0)
        .filter(wording -> site.key().matches(wording.data.value("code").orElseThrow()))
        .flatMap(wording -> wording.at(site).stream())
        .findFirst();
  }

  private Optional<Said> at(Site site) {
    Map<String, String> slots = new HashMap<>();
    int position = site.position();
    for (String part : List.of("says", "after", "before")) {
      String regex = filled(data.value(part).orElse(""), slots, Pattern::quote);
      Matcher found =
          switch (part) {
            case "says" -> matcher(regex, site.message());
            case "after" ->
                matcher("\\A(?:" + regex + ")", site.code()).region(site.position(), site.to());
            default ->
                matcher("(?:" + regex + ")\\z", site.code()).region(site.from(), site.position());
          };
      if (!found.find()) {
        return Optional.empty();
      }
      String source = part.equals("says") ? site.message() : site.text();
      for (String name : GROUP.matcher(regex).results().map(group -> group.group(1)).toList()) {
        slots.put(name, source.substring(found.start(name), found.end(name)));
        position = name.equals("at") ? found.start(name) : position;
      }
    }
    String cause =
        filled(String.join(" ", data.values("cause")), slots, value -> Text.cut(value, 60));
    return Optional.of(new Said(cause, position, data.value("missing").orElse("")));
  }

  private static Matcher matcher(String regex, String subject) {
    return Pattern.compile(regex, Pattern.DOTALL).matcher(subject);
  }

  private static String filled(String text, Map<String, String> slots, UnaryOperator<String> show) {
    return SLOT.matcher(text)
        .replaceAll(
            slot ->
                Matcher.quoteReplacement(
                    show.apply(slots.getOrDefault(slot.group(1), slot.group()))));
  }
}

package coach.course;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which stages the user asked for. An empty part chooses all of them, but for the electives.
 *
 * @param stage a list of stages, ranges and tracks, such as {@code 1-4, fizz-buzz, arrays}
 */
public record Choice(List<String> tracks, String through, String stage) {
  private static final Pattern RANGE = Pattern.compile("(\\d+)-(\\d+)");

  public static Choice of(String list) {
    return new Choice(List.of(), "", list);
  }

  /** The shortest list that chooses just these stages. */
  public static String listing(List<Stage> stages) {
    List<String> runs = new ArrayList<>();
    int first = 0;
    for (int i = 0; i < stages.size(); i++) {
      int number = stages.get(i).number();
      if (i + 1 == stages.size() || stages.get(i + 1).number() != number + 1) {
        runs.add((i == first ? "" : stages.get(first).number() + "-") + number);
        first = i + 1;
      }
    }
    return String.join(", ", runs);
  }

  public boolean isEmpty() {
    return tracks.isEmpty() && through.isBlank() && stage.isBlank();
  }

  /** The same choice for whoever types the same. */
  public String typed() {
    return Stream.of(String.join(",", tracks), through.isBlank() ? "" : "through " + through, stage)
        .filter(part -> !part.isBlank())
        .collect(joining(", "))
        .toLowerCase(Locale.ROOT);
  }

  /** In the order of the course. */
  public List<Stage> stages(Course course) {
    if (isEmpty()) {
      return course.stages().isEmpty() ? course.withElectives() : course.stages();
    }
    List<String> names = tracks.stream().map(name -> track(course, name)).toList();
    int last = through.isBlank() ? Integer.MAX_VALUE : course.find(through).number();
    List<Stage> listed = stage.isBlank() ? course.withElectives() : listed(course);
    List<Stage> chosen =
        course.withElectives().stream()
            .filter(listed::contains)
            .filter(each -> names.isEmpty() || names.contains(each.track()))
            .filter(each -> each.number() <= last)
            .toList();
    if (chosen.isEmpty()) {
      throw nothingFits();
    }
    return chosen;
  }

  private List<Stage> listed(Course course) {
    String tidy = stage.replaceAll("(?<=\\d)\\h*(\\p{Pd}|\\.\\.)\\h*(?=\\d)", "-");
    return Stream.of(tidy.split("[,;]|(?<=\\d)\\h+(?=\\d)"))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .flatMap(item -> item(course, item).stream())
        .toList();
  }

  private static List<Stage> item(Course course, String typed) {
    Matcher range = RANGE.matcher(typed);
    if (range.matches()) {
      int first = course.find(range.group(1)).number();
      int last = course.find(range.group(2)).number();
      if (first > last) {
        throw nothingFits();
      }
      return course.withElectives().stream()
          .filter(each -> each.number() >= first && each.number() <= last)
          .toList();
    }
    String name = typed.toLowerCase(Locale.ROOT);
    boolean meansTrack =
        !name.matches("\\d+")
            && course.withElectives().stream().noneMatch(each -> each.id().equals(name))
            && Spelling.distance(name, Spelling.nearest(name, course.tracks())) <= 1;
    return meansTrack ? course.track(track(course, typed)) : List.of(course.find(typed));
  }

  private static BadInput nothingFits() {
    return new BadInput("No stage fits that choice: check the track and the order of the numbers.");
  }

  private static String track(Course course, String typed) {
    String name = typed.strip().toLowerCase(Locale.ROOT);
    if (!course.tracks().contains(name)) {
      boolean isLater =
          course.text(Places.WITHHELD).lines().anyMatch(line -> line.endsWith(" " + name));
      throw new BadInput(
          isLater
              ? "The track "
                  + name
                  + " is not in this handout. It comes with a later one, by kata update."
              : "There is no track \""
                  + typed
                  + "\". Did you mean "
                  + Spelling.nearest(name, course.tracks())
                  + "?");
    }
    return name;
  }
}

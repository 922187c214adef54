package coach.course;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which stages the user asked for. An empty part chooses all of them. */
public record Choice(List<String> tracks, String through, String stage) {
  private static final Pattern RANGE = Pattern.compile("(\\d+)-(\\d+)");

  public List<Stage> stages() {
    List<String> names = tracks.stream().map(Choice::track).toList();
    int last = through.isBlank() ? Integer.MAX_VALUE : Course.find(through).number();
    List<Stage> chosen =
        range().stream()
            .filter(each -> names.isEmpty() || names.contains(each.track()))
            .filter(each -> each.number() <= last)
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInput(
          "No stage fits that choice: check the track and the order of the numbers.");
    }
    return chosen;
  }

  private List<Stage> range() {
    if (stage.isBlank()) {
      return Course.stages();
    }
    Matcher range = RANGE.matcher(stage.strip());
    int first = Course.find(range.matches() ? range.group(1) : stage).number();
    int last = Course.find(range.matches() ? range.group(2) : stage).number();
    return Course.stages().stream().filter(s -> s.number() >= first && s.number() <= last).toList();
  }

  private static String track(String typed) {
    String name = typed.strip().toLowerCase(Locale.ROOT);
    if (!Course.tracks().contains(name)) {
      String nearest = Spelling.nearest(name, Course.tracks());
      throw new BadInput("There is no track \"" + typed + "\". Did you mean " + nearest + "?");
    }
    return name;
  }
}

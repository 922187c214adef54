package coach.course;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Finds a stage by what a person has typed. */
record StageNames(Course course) {
  Stage find(String typed) {
    List<Stage> stages = course.withElectives();
    if (course
        .text(Places.WITHHELD)
        .lines()
        .anyMatch(
            line -> Stream.of(line.split(" ")).anyMatch(name -> bare(name).equals(bare(typed))))) {
      throw new BadInput(
          "Stage "
              + typed.strip()
              + " is not in this handout. It comes with a later one, by kata update.");
    } else if (typed.strip().matches("\\d+")) {
      return stages.stream()
          .filter(stage -> typed.strip().matches("0*" + stage.number()))
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInput(
                      "There is no stage " + typed + ": they are " + Choice.listing(stages) + "."));
    }
    Map<String, Stage> names = new LinkedHashMap<>();
    stages.forEach(stage -> names.put(bare(stage.id()), stage));
    stages.forEach(
        stage -> stage.members().forEach(member -> names.putIfAbsent(bare(member.name()), stage)));
    Stage nearest = requireNonNull(names.get(Spelling.nearest(bare(typed), names.keySet())));
    if (!names.containsKey(bare(typed))) {
      boolean isClose =
          names.keySet().stream()
              .anyMatch(
                  name ->
                      name.contains(bare(typed))
                          || Spelling.distance(bare(typed), name) * 2 <= name.length());
      throw new BadInput(
          "There is no stage \""
              + typed
              + "\". "
              + (isClose
                  ? "Did you mean " + nearest.id() + "?"
                  : "The folder features/ has a file for each."));
    }
    return nearest;
  }

  private static String bare(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
  }
}

package coach.engine;

import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Verdict;
import coach.source.Swap;
import java.util.List;
import java.util.Optional;

/**
 * Swaps in the reference's members, where no other member relies on the stage's fields or helpers.
 */
final class ReferenceMend implements Mend {
  @Override
  public Optional<Sources> of(Verdict failed, Sources sources) {
    Stage stage = failed.stage();
    boolean fits =
        stage.partners().stream().allMatch(other -> other.number() > stage.number())
            && Uses.sharedBy(stage, sources).isEmpty();
    return fits && stage.course().hasAnswers()
        ? Optional.of(swapped(sources, List.of(stage)))
        : Optional.empty();
  }

  /** A file whose class is not even there is replaced whole, if the stages are all that it has. */
  static Sources swapped(Sources sources, List<Stage> stages) {
    Sources swapped = sources;
    for (String file : stages.stream().map(Stage::file).distinct().toList()) {
      List<Stage> here = stages.stream().filter(stage -> stage.file().equals(file)).toList();
      Course course = here.get(0).course();
      if (course.stagesIn(file).stream().allMatch(here::contains)
          && Uses.outline(course, sources, file).isEmpty()) {
        swapped = swapped.with(course.reference().where(file::equals));
      } else if (Uses.outline(course, sources, file).isPresent()) {
        swapped = Swap.evenIfDamaged(swapped, course.reference(), here);
      }
    }
    return swapped;
  }
}

package coach.engine;

import coach.course.Signature;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Verdict;
import coach.source.Layout;
import coach.source.Swap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Swaps in right members that are written for the learner's own fields, which their later methods
 * read. It changes one member if that is enough, and so keeps their idea of what the fields mean.
 */
record FieldMend(Engine engine) implements Mend {
  private static final int LAYOUTS_TRIED = 2;

  @Override
  public Optional<Sources> of(Verdict failed, Sources sources) {
    Stage stage = failed.stage();
    List<Stage> stages =
        Swap.withPartners(stage).stream().filter(each -> each.number() <= stage.number()).toList();
    List<Layout> layouts =
        Uses.outline(stage.course(), sources, stage.file())
            .map(outline -> Layout.fitting(stage, outline))
            .orElse(List.of())
            .stream()
            .limit(LAYOUTS_TRIED)
            .toList();
    List<Signature> all = stages.stream().flatMap(each -> each.members().stream()).toList();
    List<List<Signature>> choices = new ArrayList<>();
    stage.members().forEach(member -> choices.add(List.of(member)));
    choices.add(stage.members());
    choices.add(all);
    Set<String> tried = new HashSet<>();
    for (List<Signature> members : choices) {
      for (Layout layout : layouts) {
        Optional<Sources> mended =
            layout
                .replacing(members)
                .filter(tried::add)
                .map(text -> sources.with(stage.file(), text));
        if (mended.isPresent() && VerdictJob.passes(engine, stage, mended.get())) {
          return mended;
        }
      }
    }
    return Optional.empty();
  }
}

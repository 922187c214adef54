package coach.classroom;

import static java.util.Objects.requireNonNull;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.grade.Judgement;
import coach.grade.StageFeedback;
import coach.result.Status;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Spares every check that has been run on the same code, under the same course. */
final class VerdictCache {
  /**
   * The verdict of one stage.
   *
   * @param course what {@link CourseDigest} said of it
   */
  private record Known(String course, boolean isQuick, StageFeedback feedback) {}

  private record Shelf(Map<String, Known> stages, List<String> notes) {}

  private final ContentStore store;
  private final CourseDigest course;
  private final Map<String, Object> turns = new ConcurrentHashMap<>();
  private final AtomicInteger runs = new AtomicInteger();

  VerdictCache(ContentStore store, CourseDigest course) {
    this.store = store;
    this.course = course;
  }

  /**
   * Judges what is not known yet.
   *
   * @param takesQuick whether a verdict will do that lacks its line and its trace
   */
  Judgement of(
      Sources sources, List<Stage> stages, Engine engine, boolean quick, boolean takesQuick) {
    String name =
        "verdicts/"
            + ContentStore.digest(
                ContentStore.GSON.toJson(List.of(course.shared(), engine.release(), sources)));
    synchronized (turns.computeIfAbsent(name, key -> new Object())) {
      Shelf shelf = store.read(name, Shelf.class).orElse(new Shelf(Map.of(), List.of()));
      Map<String, Known> known = new TreeMap<>(shelf.stages());
      known
          .values()
          .removeIf(
              each ->
                  (each.isQuick() && !takesQuick)
                      || !each.course().equals(course.of(each.feedback(), sources)));
      List<Stage> missing = stages.stream().filter(each -> !known.containsKey(each.id())).toList();
      Set<String> notes = new LinkedHashSet<>(shelf.notes());
      if (!missing.isEmpty()) {
        List<Stage> passing =
            known.values().stream()
                .map(Known::feedback)
                .filter(each -> each.status() == Status.PASSED)
                .map(StageFeedback::stage)
                .toList();
        Judgement fresh = Judgement.of(sources, missing, passing, engine, quick);
        fresh
            .stages()
            .forEach(
                each -> known.put(each.id(), new Known(course.of(each, sources), quick, each)));
        notes.addAll(fresh.notes());
        store.write(name, new Shelf(known, List.copyOf(notes)));
        runs.addAndGet(missing.size());
      }
      return new Judgement(
          stages.stream().map(each -> requireNonNull(known.get(each.id())).feedback()).toList(),
          List.copyOf(notes));
    }
  }

  /** How many stages had to be judged. */
  int runs() {
    return runs.get();
  }
}

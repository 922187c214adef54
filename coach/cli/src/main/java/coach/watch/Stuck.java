package coach.watch;

import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Verdict;
import coach.screen.Screen;
import coach.workspace.Hints;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices a learner who keeps trying at one stage, and offers each kind of help once. */
final class Stuck {
  /** Four different saves that run. With autosave, one that does not compile may be half typed. */
  private static final int PATIENCE = 12;

  private static final int RAN = 3;

  private enum Help {
    TRACE,
    HINT,
    LESSON,
    SKIP
  }

  private final Hints hints;
  private final Set<Integer> saves = new HashSet<>();
  private final Set<Help> tried = EnumSet.noneOf(Help.class);
  private @Nullable Stage stage;
  private int effort;

  Stuck(Hints hints) {
    this.hints = hints;
  }

  synchronized void sawTheTrace() {
    tried.add(Help.TRACE);
  }

  /** What to say after this failing save, which is most often "". */
  synchronized String after(Verdict verdict, Sources saved) {
    if (!verdict.stage().equals(stage)) {
      stage = verdict.stage();
      saves.clear();
      tried.clear();
      effort = 0;
    }
    boolean ran = verdict.failure() != null && verdict.failure().origin().isPresent();
    effort += !saves.add(saved.hashCode()) ? 0 : ran ? RAN : 1;
    if (hints.seen(verdict.stage()) > 0) {
      tried.add(Help.HINT);
    }
    Optional<Help> next =
        Stream.of(Help.values())
            .filter(
                help ->
                    !tried.contains(help)
                        && (ran || help != Help.TRACE)
                        && (!verdict.stage().hints().isEmpty() || help != Help.HINT)
                        && ((verdict.stage().course().hasAnswers() && !verdict.stage().isProgram())
                            || help != Help.SKIP))
            .findFirst();
    if (effort < PATIENCE || next.isEmpty()) {
      return "";
    }
    effort = 0;
    tried.add(next.get());
    return Text.wrap(
        switch (next.get()) {
          case TRACE ->
              "This one is putting up a fight, as they do. Press t to watch your code run.";
          case HINT -> "Everyone gets stuck, and a hint is not cheating. Press h for a small one.";
          case LESSON ->
              "It may help to read the lesson again, slowly: " + verdict.stage().lessonToRead();
          case SKIP ->
              "You have worked hard at this. It is fine to move on, and come back later: "
                  + Screen.KATA
                  + " skip "
                  + verdict.stage().number();
        });
  }
}

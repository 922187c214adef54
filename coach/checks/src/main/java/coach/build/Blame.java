package coach.build;

import coach.build.SourceError.Explained;
import coach.course.Course;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Quote;
import coach.result.Symptom;
import coach.source.Member;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Holds each error against the one stage that is to blame for it, or else makes a note of it. */
final class Blame {
  private static final int MOST_NOTES = 10;

  private final boolean isJudged;
  private final Map<Stage, Explained> failures = new HashMap<>();
  private final Set<Failure> notes = new LinkedHashSet<>();
  private final Set<String> broken = new LinkedHashSet<>();

  private final Course course;

  Blame(Course course, boolean isJudged) {
    this.course = course;
    this.isJudged = isJudged;
  }

  /** Of the stages that share a member, the first wrote it. The others may yet be carried. */
  void member(SourceError error, Member member, List<Stage> users) {
    broken.add(member.key().isEmpty() ? error.file() : member.key());
    if (course.isInAProgram(error.file())) {
      program(error);
    } else if (users.isEmpty()) {
      note(() -> leftOut(error, member));
    } else if (!failures.containsKey(users.get(0))) {
      Explained words = error.words().get();
      failures.put(users.get(0), words);
      if (users.size() > 1 || error.kind() == SourceError.Kind.SYNTAX) {
        note(words::failure);
      }
    }
  }

  /** For a member that only lacks another, which was taken out. That one's error is the cause. */
  void follower(SourceError cause, Member member, List<Stage> users) {
    broken.add(member.key().isEmpty() ? cause.file() : member.key());
    users.stream()
        .limit(1)
        .forEach(stage -> failures.computeIfAbsent(stage, key -> cause.words().get()));
  }

  void file(SourceError error) {
    broken.add(error.file());
    Explained words = new Explained(error.words().get().failure(), null);
    course.stagesIn(error.file()).forEach(stage -> failures.putIfAbsent(stage, words));
    if (course.isInAProgram(error.file())) {
      program(error);
    } else {
      notes.add(words.failure());
    }
  }

  /** A program runs whole or not at all, so its first error is held against each of its stages. */
  private void program(SourceError error) {
    course.withElectives().stream()
        .filter(stage -> stage.isProgram() && stage.holds(error.file()))
        .forEach(stage -> failures.computeIfAbsent(stage, key -> error.words().get()));
  }

  /** For a token outside any member, which the checks have put in themselves. */
  void putIn(SourceError error) {
    broken.add(error.file());
    if (course.isInAProgram(error.file())) {
      program(error);
      return;
    }
    note(
        () ->
            reworded(
                error,
                "Something is missing at ",
                ". The checks went on as if it were there, but Java will not:"));
  }

  void note(Supplier<Failure> note) {
    if (notes.size() < MOST_NOTES) {
      notes.add(note.get());
    }
  }

  private Failure leftOut(SourceError error, Member member) {
    return member.name().isEmpty() && member.names().contains("import")
        ? reworded(error, "Java cannot use the import at ", ", so the checks went on without it:")
        : reworded(error, "The part at ", " does not compile, so the checks went on without it:");
  }

  /** Beside stages that pass, "this file does not compile yet" would be a riddle. */
  private Failure reworded(SourceError error, String before, String after) {
    Failure failure = error.words().get().failure();
    Quote quote = failure.quote();
    return isJudged && quote != null && failure.symptom() instanceof Symptom.DoesNotCompile symptom
        ? Failure.note(before, quote.place(), after)
            .pinpointing(quote)
            .because(failure.cause() == null ? "Java says: " + symptom.javaSays() : failure.cause())
        : failure;
  }

  Optional<Explained> against(Stage stage) {
    return Optional.ofNullable(failures.get(stage));
  }

  List<Failure> notes() {
    return List.copyOf(notes);
  }

  Set<String> broken() {
    return Collections.unmodifiableSet(broken);
  }
}

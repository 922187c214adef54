package coach.classroom;

import coach.course.BadInput;
import coach.course.Stage;
import coach.grade.Attempt;
import coach.grade.Decisions;
import coach.grade.DecisionsFile;
import coach.gradebook.Gradebook;
import coach.report.Draft;
import coach.report.FilledGradebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The decisions and the gradebook of a run. What it is not given again is as the folder has it. */
final class RunInputs {
  private final GradingRun.Request request;
  private final List<String> notices = new ArrayList<>();
  private @Nullable Path decisionsFile;
  private @Nullable Path gradebookFile;
  private @Nullable Gradebook gradebook;
  private Decisions decisions = Decisions.NONE;
  private String column;
  private boolean keepsGrades;
  private boolean isDetailed;

  RunInputs(GradingRun.Request request, @Nullable StoredClass earlier, Draft draft)
      throws IOException {
    this.request = request;
    decisionsFile = request.decisions();
    gradebookFile = request.gradebook();
    column = request.column();
    keepsGrades = request.keepsGrades();
    isDetailed = request.isDetailed();
    if (earlier != null && (request.isMerge() || earlier.isFor(request.assignment()))) {
      goOnFrom(earlier, draft);
    } else if (earlier != null && earlier.decisions() != null && decisionsFile == null) {
      throw new BadInput(
          request.out()
              + " holds decisions, which were made for another assignment ("
              + earlier.assignment().summary()
              + "), so nothing was changed. Give --decisions again, or choose another --out. They are in "
              + earlier.decisions());
    }
    gradebook = gradebookFile == null ? null : Gradebook.read(gradebookFile, column);
    if (decisionsFile != null) {
      DecisionsFile read = new DecisionsFile(decisionsFile, request.assignment());
      decisions = read.decisions();
      notices.addAll(read.notices());
      isDetailed = true;
    }
  }

  private void goOnFrom(StoredClass earlier, Draft draft) throws IOException {
    isDetailed |= request.isMerge() && earlier.options().isDetailed();
    if (decisionsFile == null && earlier.decisions() != null) {
      decisionsFile = earlier.decisions();
      notices.add(
          "The decisions are the earlier run's. If they have changed since, give --decisions.");
    }
    column =
        column.isEmpty() && (request.isMerge() || gradebookFile == null)
            ? earlier.options().column()
            : column;
    Path export = earlier.gradebook();
    if (gradebookFile == null && export != null) {
      keepsGrades |= earlier.options().keepsGrades();
      try {
        Gradebook.read(export, column);
        gradebookFile = export;
        notices.add(
            "The gradebook is the earlier run's. If it has changed since, give a new export.");
      } catch (BadInput columnNotKnown) {
        draft.write(FilledGradebook.NAME, file -> Files.copy(export, file));
        notices.add("gradebook.csv is as it was, without this run's grades: give --gradebook.");
      }
    }
  }

  Decisions decisions() {
    return decisions;
  }

  @Nullable Gradebook gradebook() {
    return gradebook;
  }

  boolean keepsGrades() {
    return keepsGrades;
  }

  boolean isDetailed() {
    return isDetailed;
  }

  List<String> notices() {
    return notices;
  }

  StoredClass stored(List<Attempt> attempts) {
    return new StoredClass(
        request.assignment(),
        new StoredClass.Options(
            StoredClass.VERSION,
            isDetailed,
            column,
            keepsGrades,
            request.assignment().asked().equals("?") ? null : request.assignment().asked(),
            request.assignment().stages().stream().map(Stage::id).toList()),
        attempts,
        decisionsFile,
        gradebookFile);
  }
}

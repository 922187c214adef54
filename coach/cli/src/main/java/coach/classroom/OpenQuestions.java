package coach.classroom;

import static java.util.stream.Collectors.joining;

import coach.grade.Question;
import coach.grade.Score;
import coach.grade.StageFeedback;
import coach.intake.Work;
import coach.screen.Screen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What one student's mark leaves for the instructor to settle. */
record OpenQuestions(Path out) {
  private static final String POINTS = "POINTS";

  List<Question> about(Score score) {
    String name = score.student().name();
    if (score.isExcused() || score.isTotalDecided() || score.record().attempt() == null) {
      return List.of();
    } else if (score.isOurFault()) {
      return List.of(
          new Question(
              name + " has no score. " + score.feedback().notes().get(0), List.of(merge(""))));
    }
    List<Question> questions = new ArrayList<>();
    if (score.value() == null) {
      score.feedback().work().doubts().values().stream()
          .distinct()
          .sorted(Comparator.comparing(Work.Doubt::why))
          .forEach(
              doubt ->
                  questions.add(
                      new Question(name + " has no score. " + doubt.why(), answers(name, doubt))));
    }
    List<StageFeedback> unjudged =
        score.feedback().stages().stream()
            .filter(each -> each.isUnjudged() && !score.isDecided(each))
            .toList();
    if (!unjudged.isEmpty() && unjudged.get(0).stage().course().hasAnswers()) {
      questions.add(
          new Question(
              name
                  + " has no points for "
                  + unjudged.stream().map(StageFeedback::id).collect(joining(", "))
                  + ", which could not be judged. Read the code, and give each its share:",
              List.of(Question.row(name, unjudged.get(0).id(), "100%"))));
    }
    return questions;
  }

  private List<String> answers(String name, Work.Doubt doubt) {
    List<String> files =
        doubt.rivals().stream()
            .distinct()
            .limit(3)
            .map(path -> Question.row(name, "file", path))
            .toList();
    return files.size() > 1
        ? files
        : List.of(
            Question.row(name, "total", POINTS), merge(quoted("READABLE-COPIES/" + name) + " "));
  }

  private String merge(String work) {
    return Screen.KATA + " grade " + work + "--merge --out " + quoted(out.toString());
  }

  /** So that a student's name means nothing to a shell. */
  private static String quoted(String path) {
    return path.matches("[\\w./:-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
  }
}

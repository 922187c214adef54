package coach.grade;

import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.screen.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the judge said of some code, in words. It depends on that code and the course alone.
 *
 * @param notes on what is no single stage's problem
 */
public record Judgement(List<StageFeedback> stages, List<String> notes) {
  /**
   * Judges some stages. Unless it is to be quick, it also finds the faulty lines, the traces and
   * the remarks.
   *
   * @throws CheckerFailed if the checking itself goes wrong
   */
  public static Judgement of(
      Sources sources, List<Stage> stages, List<Stage> knownToPass, Engine engine, boolean quick) {
    Verdicts judged = engine.verdictsOn(sources).expecting(stages);
    knownToPass.forEach(stage -> judged.know(Verdict.of(stage, Status.PASSED)));
    List<Verdict> verdicts = stages.stream().map(judged::verdict).toList();
    List<Failure> notes = judged.notes();
    Insights insights = new Insights(engine, judged);
    return of(
        sources,
        quick
            ? verdicts
            : verdicts.stream()
                .map(each -> isOutdone(each, verdicts) ? each : inDepth(insights, each))
                .toList(),
        notes);
  }

  public static Judgement of(Sources sources, List<Verdict> verdicts, List<Failure> notes) {
    Map<String, List<MemberSpan>> members = new HashMap<>();
    List<StageFeedback> stages = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      stages.add(
          StageFeedback.of(
              verdict,
              Message.of(verdict),
              members.computeIfAbsent(
                  verdict.place().file(),
                  file -> MemberSpan.members(Lexer.code(sources.text(file).orElse(""))))));
    }
    // Each member is judged apart, so the score alone would hide that the file does not compile.
    Stream<Failure> compileErrors =
        verdicts.stream()
            .map(Verdict::failure)
            .filter(
                failure -> failure != null && failure.symptom() instanceof Symptom.DoesNotCompile)
            .limit(1);
    return new Judgement(
        stages,
        Stream.concat(notes.stream().limit(3), compileErrors)
            .map(Judgement::summary)
            .distinct()
            .toList());
  }

  /** The remarks on a program are the same at each stage, so only the last to pass has them. */
  private static boolean isOutdone(Verdict verdict, List<Verdict> all) {
    Stage stage = verdict.stage();
    return stage.isProgram()
        && verdict.passed()
        && all.stream()
            .anyMatch(
                it ->
                    it.passed()
                        && it.stage().number() > stage.number()
                        && stage.holds(it.stage().file()));
  }

  /** No score depends on an insight, so none is lost for want of one. */
  private static Verdict inDepth(Insights insights, Verdict verdict) {
    try {
      return insights.inDepth(verdict);
    } catch (CheckerFailed e) {
      return verdict;
    }
  }

  private static String summary(Failure failure) {
    String what =
        failure.symptom() instanceof Symptom.DoesNotCompile error
            ? "As it was handed in, it does not compile: see " + error.place().mention() + "."
            : Message.headline(failure);
    return Text.cut(failure.cause() == null ? what : what + " " + failure.cause(), 300);
  }
}

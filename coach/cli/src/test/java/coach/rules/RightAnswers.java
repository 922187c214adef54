package coach.rules;

import static coach.proof.Trials.COURSE;

import coach.proof.Variant;
import coach.source.Javac;
import coach.tree.Program;
import java.util.Map;
import java.util.TreeMap;

/** The reference, the second way, and the odd but right answers, each read once. */
final class RightAnswers {
  static final Map<String, Program> READ = read();

  private RightAnswers() {}

  private static Map<String, Program> read() {
    Map<String, Program> all = new TreeMap<>();
    all.put("reference", new Program(COURSE, COURSE.reference(), Javac.defaultRelease()));
    all.put("second", new Program(COURSE, COURSE.second(), Javac.defaultRelease()));
    Variant.in("right-answers").stream()
        .filter(
            answer -> Integer.parseInt(answer.value("java").orElse("17")) <= Javac.defaultRelease())
        .forEach(
            answer ->
                all.put(
                    answer.name(),
                    new Program(
                        COURSE,
                        answer.sources().neededFor(answer.stages().get(0)),
                        Javac.defaultRelease())));
    return all;
  }
}

package coach.proof;

import static coach.proof.Trials.COURSE;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.ExplainJob;
import coach.engine.Verdicts;
import coach.evidence.Finding;
import coach.evidence.Ranking;
import coach.judge.Explanation;
import coach.result.Quote;
import coach.result.Verdict;
import coach.screen.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Prints the screen for each mistake in a folder, for someone to label, and counts how often the
 * line shown is one that the writer marked with {@code //!}. The method is in docs/proof.md.
 */
public final class Unseen {
  private static final String MARK = "//!";

  private static final List<Long> MILLISECONDS = new ArrayList<>();
  private static final Map<Finding.Source, Integer> WITHOUT = new TreeMap<>();

  private Unseen() {}

  /** Takes the folder, and perhaps a pattern for the names of the files to try. */
  public static void main(String[] args) throws IOException {
    Map<String, Integer> tally = new TreeMap<>();
    try (Engine engine = new Engine(COURSE)) {
      for (Variant mistake : Variant.in(Path.of(args[0]))) {
        if (args.length < 2 || mistake.name().matches(args[1])) {
          tally.merge(show(mistake, engine), 1, Integer::sum);
        }
      }
    }
    Collections.sort(MILLISECONDS);
    System.out.println(
        "Milliseconds to the line, for 9 in 10: " + MILLISECONDS.get(MILLISECONDS.size() * 9 / 10));
    System.out.println("Marked lines without each source: " + WITHOUT);
    System.out.println(tally);
  }

  private static String show(Variant mistake, Engine engine) {
    Stage stage = mistake.stages().get(0);
    Sources marked = withImports(mistake.sources(), stage.file());
    Verdicts verdicts =
        engine.verdictsOn(
            marked.with(stage.file(), marked.text(stage.file()).orElseThrow().replace(MARK, "")));
    // A learner sees the first stage that does not pass.
    Verdict verdict =
        COURSE.stages().stream()
            .filter(each -> mistake.stages().contains(each))
            .map(verdicts::asItStands)
            .filter(each -> !each.passed())
            .findFirst()
            .orElseGet(() -> verdicts.asItStands(stage));
    if (verdict.passed()) {
      System.out.printf("=== %s: passes%n%n", mistake);
      return "passes";
    }
    long start = System.nanoTime();
    Sources needed = verdicts.neededFor(verdict.stage());
    Explanation found = engine.ask(new ExplainJob(verdict.stage(), needed, verdict.failure()));
    MILLISECONDS.add((System.nanoTime() - start) / 1_000_000);
    String outcome = line(found.failure().quote(), marked);
    System.out.printf(
        "=== %s: %s, by %s%n%s%n%n%s%n",
        mistake,
        outcome,
        source(found.findings()),
        mistake.value("what").orElse(""),
        Message.of(verdict.with(found.failure())).text());
    for (Finding.Source out : Finding.Source.values()) {
      List<Finding> rest = found.findings().stream().filter(it -> it.source() != out).toList();
      Quote quote = Ranking.applied(Ranking.best(rest), verdict.failure(), needed).quote();
      WITHOUT.merge(out, line(quote, marked).equals("a marked line") ? 1 : 0, Integer::sum);
    }
    return outcome;
  }

  private static String source(List<Finding> all) {
    return Ranking.best(all).stream()
        .findFirst()
        .map(it -> it.source() + " " + it.kind())
        .orElse("the answers alone");
  }

  /** An attempt is only members, so it is given the imports that its writer would have had. */
  static Sources withImports(Sources sources, String file) {
    String imports = "$0 import java.util.*; import java.util.stream.*;";
    return sources.with(
        file, sources.text(file).orElseThrow().replaceFirst("package .*;", imports));
  }

  private static String line(Quote quote, Sources marked) {
    if (quote == null) {
      return "no line";
    }
    List<String> lines = marked.text(quote.place().file()).orElseThrow().lines().toList();
    return lines.get(quote.place().line() - 1).contains(MARK) ? "a marked line" : "another line";
  }
}

package coach.proof;

import static org.assertj.core.api.Assertions.assertThat;

import coach.build.Build;
import coach.course.Course;
import coach.course.Resources;
import coach.course.Stage;
import coach.judge.Judge;
import coach.result.Verdict;
import coach.sandbox.Code;
import coach.sandbox.Scope;
import coach.source.CourseSources;
import coach.source.Lexer;
import coach.source.Outline;
import coach.source.Ownership;
import coach.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/**
 * Has PIT make small mistakes in both solutions, and the judge try each. It is slow, so it runs
 * only when it is named: {@code mvn test -pl coach/cli -Dtest=Mutants}. PIT's own runner is no use
 * here, since it cannot put a mutant inside the sandbox.
 */
class Mutants {
  private static final List<String> MUTATORS = List.of("STRONGER", "INLINE_CONSTS");

  private final List<String> killed = new ArrayList<>();
  private final List<String> survivors = new ArrayList<>();
  private int explained;

  @Test
  void onlyThoseSurviveThatAreRightAnswers() throws IOException {
    mutate("reference", CourseSources.reference());
    mutate("second", CourseSources.second());
    Files.write(Path.of("target/killed.txt"), killed);
    Files.write(Path.of("target/survivors.txt"), survivors);
    System.out.println(
        killed.size()
            + " killed, "
            + explained
            + " of them with a cause; "
            + survivors.size()
            + " survive.");

    assertThat(survivors)
        .containsExactlyInAnyOrderElementsOf(
            Resources.text("survivors.txt")
                .lines()
                .filter(line -> line.startsWith("  "))
                .map(String::strip)
                .toList());
  }

  private void mutate(String solution, Sources sources) {
    Map<String, byte[]> classes = new TreeMap<>(Build.trusted(sources, 17).classes());
    GregorMutater pit =
        new GregorMutater(
            name ->
                Optional.ofNullable(classes.get(name.replace('/', '.')))
                    .or(() -> Resources.bytes(name.replace('.', '/') + ".class"))
                    .or(() -> ofTheJdk(name)),
            method -> true,
            Mutator.fromStrings(MUTATORS));
    for (String name : classes.keySet()) {
      String file = name.replaceAll("\\$.*", "").replace('.', '/') + ".java";
      for (MutationDetails mutation : pit.findMutations(ClassName.fromString(name))) {
        Map<String, byte[]> mutant = new HashMap<>(classes);
        mutant.put(name, pit.getMutation(mutation.getId()).getBytes());
        String text = sources.text(file).orElseThrow();
        String line =
            text.lines().skip(mutation.getLineNumber() - 1L).findFirst().orElseThrow().strip();
        String what = mutation.getDescription().replaceAll("[\\w/]+/", "");
        judge(
            solution
                + " "
                + mutation.getMethod()
                + "#"
                + mutation.getFirstIndex()
                + ": "
                + what
                + ": "
                + line,
            new Code(mutant),
            owners(file, text, mutation.getLineNumber()));
      }
    }
  }

  /** A mutant must fail a stage that owns its line. The given code belongs to none. */
  private void judge(String mutant, Code code, List<Stage> owners) {
    Optional<Verdict> failure =
        owners.stream()
            .map(stage -> Judge.verdictOnCompiled(stage, code, Scope.ALL))
            .filter(verdict -> !verdict.passed())
            .findFirst();
    if (failure.isPresent()) {
      String cause = failure.get().cause();
      explained += cause == null ? 0 : 1;
      killed.add(mutant + "\n    " + failure.get().id() + ": " + cause);
    } else if (!owners.isEmpty()) {
      survivors.add(mutant);
    }
  }

  private static List<Stage> owners(String file, String text, int line) {
    Ownership ownership = new Ownership(file, Outline.of(file, text).orElseThrow());
    return Course.stages().stream()
        .filter(stage -> stage.file().equals(file))
        .filter(
            stage ->
                ownership.of(List.of(stage)).stream()
                    .anyMatch(
                        member ->
                            Lexer.line(text, member.start()) <= line
                                && line <= Lexer.line(text, member.end())))
        .toList();
  }

  private static Optional<byte[]> ofTheJdk(String name) {
    try (var in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}

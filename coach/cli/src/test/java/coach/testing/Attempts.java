package coach.testing;

import static coach.proof.Trials.COURSE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.proof.Trials;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import coach.screen.Screen;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Short ways to make a learner's tests. */
public final class Attempts {
  private static final String IMPORTS =
      Stream.of(
              "java.util",
              "java.util.stream",
              "org.junit.jupiter.api",
              "org.junit.jupiter.params",
              "org.junit.jupiter.params.provider",
              "static org.assertj.core.api.Assertions",
              "static org.junit.jupiter.api.Assertions",
              "tictactoe.basics",
              "tictactoe.objects",
              "tictactoe.beyond")
          .map(name -> " import " + name + ".*;")
          .collect(joining());

  private Attempts() {}

  /** The stage's starter, with these tests or scenarios in place of its TODO. */
  public static Sources adding(String id, String tests) {
    String file = COURSE.find(id).file();
    String text =
        COURSE
            .testStarters()
            .text(file)
            .orElseThrow()
            .replaceFirst("(#|//) TODO.*", Matcher.quoteReplacement(tests))
            .replace("package mine.testing;", "package mine.testing;" + IMPORTS);
    return new Sources(Map.of(file, text));
  }

  static Verdict verdict(String id, String tests) {
    return Trials.verdict(adding(id, tests), id);
  }

  /** The message, once it is seen that the whole screen fits a small terminal. */
  static String screen(String id, String tests) {
    Verdict verdict = verdict(id, tests);
    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    assertThat(new Screen(COURSE.track("testing"), List.of(verdict)).text().lines())
        .hasSizeLessThan(24)
        .allMatch(line -> line.length() <= 80);
    return Message.of(verdict).text().replaceAll("\\s+", " ");
  }
}

package coach.build;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.body;
import static coach.proof.Trials.notPassed;
import static coach.proof.Trials.with;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.engine.Engine;
import coach.proof.Trials;
import coach.result.Failure;
import coach.screen.Message;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is refused is only compiled here, and never run. */
class AllowListTest {
  private static Optional<Failure> failureOf(Sources sources) {
    return Build.checked(COURSE, sources.where(BASICS::equals), Engine.defaultRelease())
        .against(COURSE.find("turn-count"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new java.io.File(\"a\").exists();",
        "java.nio.file.Path.of(\"a\");",
        "try { new java.io.PrintStream(\"a\"); } catch (Exception e) { }",
        "try { new java.io.PrintWriter(\"a\"); } catch (Exception e) { }",
        "try { new java.util.Formatter(\"a\"); } catch (Exception e) { }",
        "new java.net.Socket();",
        "new ProcessBuilder();",
        "new Thread();",
        "java.util.Arrays.parallelSort(board);",
        "java.util.stream.StreamSupport.stream(null, true);",
        "try { new java.io.FileWriter(\"a\"); } catch (Exception e) { }",
        "try { new java.util.logging.FileHandler(); } catch (Exception e) { }",
        "java.util.logging.Logger.getGlobal().getParent();",
        "board.getClass().getClassLoader();",
        "String.class.getDeclaredMethods();",
        "java.util.function.Supplier<Object> f = System::getenv;",
        "java.util.function.Function<String, Object> f = java.io.File::new;",
        "Runnable r = () -> System.setOut(null);",
        "java.util.Locale.setDefault(java.util.Locale.ROOT);",
        "Integer.getInteger(\"a\");",
        "new Object() { protected void finalize() { } };"
      })
  void isRefusedWithItsLine(String statement) {
    assertThat(failureOf(body("turn-count", statement + "\nreturn 0;")))
        .hasValueSatisfying(
            failure ->
                assertThat(Message.of(failure).text().replace('\n', ' '))
                    .contains("is not allowed", statement.substring(0, 12)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java.util.List.of(1).parallelStream()",
        "java.util.stream.IntStream.of(1).parallel()",
        "new java.util.ArrayList<String>() { }.parallelStream()",
        "java.util.Optional.of(java.util.List.of(1)).map(java.util.List::parallelStream).get()"
      })
  void aParallelStreamRunsAsAPlainOne(String stream) {
    Sources sources =
        body(
            "turn-count",
            "return "
                + stream
                + ".isParallel() ? -1 : (int) java.util.Arrays.stream(board).filter(it -> it != null && !it.isBlank()).count();");
    assertThat(Trials.verdict(sources, "turn-count").passed()).isTrue();
  }

  @Test
  void whatIsLoggedIsShownWithoutATime() {
    Sources sources =
        body(
            "turn-count",
            "var log = java.util.logging.Logger.getLogger(\"mine\"); log.fine(\"hidden\"); log.log(java.util.logging.Level.INFO, \"size {0}\", board.length); return 0;");
    assertThat(Message.of(Trials.verdict(sources, "turn-count")).text())
        .contains("Your code printed:\n  > INFO: size 9")
        .doesNotContain("hidden");
  }

  @Test
  void aStaticInitialiserCostsTheStageThatUsesIt() {
    Sources sources =
        with(
            "turn-count",
            "static String home = System.getenv().toString();\npublic static int turnCount(String[] b) { return home.length(); }");
    assertThat(notPassed(sources, "basics"))
        .containsExactly(
            "turn-count failed", "current-player carried", "turn carried", "play carried");
    assertThat(Message.of(failureOf(sources).orElseThrow()).text())
        .contains("java.lang.System.getenv");
  }

  @Test
  void aClassCannotTakeTheNameOfOneOfOurs() {
    Sources sources =
        COURSE
            .reference()
            .with("tictactoe/basics/WonTest.java", "package tictactoe.basics; class WonTest { }");
    Build build = Build.checked(COURSE, sources, Engine.defaultRelease());
    assertThat(build.classes())
        .doesNotContainKey("tictactoe.basics.WonTest")
        .containsKey("tictactoe.basics.TicTacToe");
  }

  @Test
  void ordinaryCodeIsNeverRefused() {
    String body =
        """
        enum Mark { X, O }
        record Pair(int a, String b) implements Comparable<Pair> { public int compareTo(Pair o) { return 0; } }
        class Oops extends IllegalStateException { }
        class Marks extends java.util.ArrayList<Mark> implements Cloneable { }
        var random = new java.util.Random(System.currentTimeMillis());
        var marks = new Marks();
        marks.add(Mark.valueOf("X"));
        switch (marks.get(0)) { case X -> System.out.printf("%d%n", Math.max(1, random.nextInt())); default -> System.err.println(); }
        switch (String.format("%s", new Pair(1, "").toString())) { case "a": break; default: }
        java.util.Arrays.stream(board.clone()).map(String::trim).collect(java.util.stream.Collectors.joining());
        new java.util.EnumMap<Mark, Integer>(Mark.class).merge(Mark.O, 1, Integer::sum);
        assert board != null;
        try (Scanner in = new Scanner("1")) { Thread.sleep(1); throw new Oops(); }
        catch (InterruptedException e) { Thread.currentThread().interrupt(); }
        catch (Oops e) { e.printStackTrace(); System.out.println(e.getClass().getSimpleName() + e.getMessage()); }
        return java.math.BigInteger.ONE.intValue() + new StringBuilder().reverse().length();""";
    assertThat(failureOf(body("turn-count", body))).isEmpty();
  }
}

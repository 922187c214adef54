package coach.cli;

import static coach.proof.Run.kata;
import static coach.proof.Trials.before;
import static coach.proof.Trials.verdict;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Course;
import coach.course.Resources;
import coach.proof.Run;
import coach.proof.Variant;
import coach.source.CourseSources;
import coach.workspace.Workspace;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jar, on its own. */
class KataIT {
  @TempDir Path folder;

  private Path init(String... options) {
    assertThat(
            kata(
                    folder,
                    Stream.concat(Stream.of("init", "my kata"), Stream.of(options))
                        .toArray(String[]::new))
                .status())
        .isZero();
    return folder.resolve("my kata");
  }

  @Test
  void aLearnerAsksForHintsSkipsAndResets() throws IOException {
    Path home = init();
    assertThat(kata(home, "hint").out())
        .contains("Stage 1", "Hint 1 of 3")
        .doesNotContain("Hint 2");
    assertThat(kata(home.resolve("features"), "hint", "displayBoard").out())
        .contains("Hint 2 of 3");
    assertThat(kata(home, "solution").out()).contains("--reveal").doesNotContain("println");
    assertThat(kata(home, "skip", "1").out()).contains("saved in .kata");
    assertThat(kata(home, "solution", "1").out())
        .contains("The reference", "println", "A second way");
    assertThat(kata(home, "list", "--through", "2").out())
        .containsPattern("display-board +skipped")
        .contains("1 of 2 pass");
    assertThat(kata(home, "reset", "1").status()).isZero();
    assertThat(new Workspace(home).sources()).isEqualTo(CourseSources.starters());
    assertThat(kata(home).out()).contains("basics 0/15");
  }

  @Test
  void jsonIsAllThatIsPrinted() throws IOException {
    Path home = init();
    Run.save(Variant.mistake("F24").sources(), home);
    Run check = kata(home, "check", "--format", "json", "--stage", "10-12");
    JsonObject json = JsonParser.parseString(check.out()).getAsJsonObject();
    JsonObject won = json.getAsJsonArray("stages").get(0).getAsJsonObject();
    assertThat(check.status()).isEqualTo(1);
    assertThat(json.toString())
        .startsWith("{\"version\":1,\"passed\":1,\"total\":3,\"current\":\"won\"")
        .contains("\"carried\"", "\"diagnosis\":null");
    assertThat(won.keySet())
        .containsExactly(
            "number", "id", "track", "status", "skipped", "message", "diagnosis", "file", "line");
    assertThat(won.get("diagnosis").getAsString()).isEqualTo("It goes wrong only when X has won.");
  }

  @Test
  void theShellShowsTheSameFault() throws IOException {
    Path home = init();
    Run.save(Variant.mistake("F04").sources(), home);
    String call =
        verdict(Variant.mistake("F04").sources(), "position-taken").input().orElseThrow().toTry();
    Run shell =
        Run.typing(
            call + "\nshow(board)\n/exit\n",
            home,
            Run.JAVA,
            "-jar",
            Run.JAR.toString(),
            "shell",
            "4");
    assertThat(shell.out()).contains("==> false", " X |   |");
  }

  @Test
  void bothGamesCanBePlayed() throws IOException {
    Path home = init();
    String jar = Run.JAR.toString();
    assertThat(Run.typing("1\nx\n1\n2\n4\n", home, Run.JAVA, "-jar", jar, "play").out())
        .contains("not a square", "is taken", "Congratulations O!");
    assertThat(kata(home, "play", "--mine", "--track", "basics").out())
        .contains("Your game reached a TODO line");
    Run.save(CourseSources.reference(), home);
    assertThat(
            Run.typing(
                    "1\n4\n2\n5\n3\n",
                    home,
                    Run.JAVA,
                    "-jar",
                    jar,
                    "play",
                    "--mine",
                    "--track",
                    "basics")
                .out())
        .contains("Congratulations X!");
  }

  @Test
  void aHandoutHoldsNoAnswerAndWorksBothWays() throws IOException {
    Path home = init("--no-solutions");
    assertThat(Resources.filesUnder(home))
        .contains(".gitignore")
        .filteredOn(name -> name.endsWith(".ipynb"))
        .containsExactly("notebooks/workbook.ipynb");
    for (String name : Resources.filesUnder(home)) {
      assertThat(name).doesNotContain("solutions", "second", "mistakes", "answers", ".jar");
      assertThat(Files.readString(home.resolve(name), ISO_8859_1))
          .as(name)
          .doesNotContain("Integer.parseInt(input.trim())");
    }
    Run.save(before(Course.find("input-to-index")), home);
    assertThat(Run.maven(home, "test", "-pl", "exercises").out()).contains("basics 1/15");
    String script = home.resolve("kata").toString();
    Run first = Run.typing("", folder, script, "check");
    assertThat(first.err()).startsWith("Building kata.");
    assertThat(first.out()).contains("basics 1/15");
    assertThat(Run.typing("", folder, script, "skip", "2"))
        .isEqualTo(
            new Run(
                2,
                "",
                "kata skip is not available here, because this copy was handed out without the answers.\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      lst                  # Did you mean list?
      check --trak basics  # Did you mean --track?
      check --stage wno    # Did you mean won?
      check --release 8    # must be from 17
      --track basics list  # Options go after the command
      list                 # There is no kata in this folder
      init .               # is not an empty folder
      """)
  void wrongUsageGetsOneSentence(String line, String words) throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    Run command = kata(folder, line.split(" "));
    assertThat(command.status()).isEqualTo(2);
    assertThat(command.err()).hasLineCount(1).contains(words);
    assertThat(Resources.filesUnder(folder)).containsExactly("notes.txt");
  }

  @Test
  void aJavaWithoutACompilerGetsOneSentence() {
    Run command =
        Run.typing(
            "",
            folder,
            Run.JAVA,
            "--limit-modules",
            "java.base",
            "-jar",
            Run.JAR.toString(),
            "list");
    assertThat(command.status()).isEqualTo(2);
    assertThat(command.err()).hasLineCount(1).startsWith("This Java has no compiler");
  }
}

package coach.cli;

import static coach.proof.Run.kata;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.before;
import static coach.proof.Trials.verdict;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Disk;
import coach.course.Resources;
import coach.proof.Run;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.workspace.Workspace;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jar, on its own. */
class KataIT {
  /** Classroom 50 fetches at most 10 MiB, and the jar is not all that it fetches. */
  private static final int MOST_BYTES = 9728 * 1024;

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
    assertThat(new Workspace(COURSE, home).sources().files())
        .containsAllEntriesOf(COURSE.starters().files());
    assertThat(kata(home).out()).contains("basics 0/15");
  }

  @Test
  void theListIsTheSameWhenItsPassesAreRemembered() throws IOException {
    Path home = init();
    Run.save(Variant.mistake("F24").sources(), home);
    String first = kata(home, "list", "--track", "basics").out();
    assertThat(first).containsPattern("won +failed").contains("passed", "carried");
    assertThat(kata(home, "list", "--track", "basics").out()).isEqualTo(first);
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
            "number",
            "id",
            "track",
            "status",
            "skipped",
            "message",
            "diagnosis",
            "file",
            "line",
            "pinpointed",
            "remarks");
    assertThat(won.get("diagnosis").getAsString())
        .isEqualTo(Variant.mistake("F24").value("cause").orElseThrow());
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
    assertThat(shell.out() + shell.err()).contains("==> false", " X |   |").doesNotContain("Error");
  }

  @Test
  void bothGamesCanBePlayed() throws IOException {
    Path home = init();
    String jar = Run.JAR.toString();
    assertThat(Run.typing("1\nx\n1\n2\n4\n", home, Run.JAVA, "-jar", jar, "play").out())
        .contains("not a square", "is taken", "Congratulations O!");
    assertThat(kata(home, "play", "--mine", "--track", "basics").out())
        .contains("Your program reached a TODO line");
    Run.save(COURSE.reference(), home);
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
    Files.writeString(folder.resolve("week.yml"), "name: Week 1\nstages: 1-3\n");
    Path handout = init("--no-solutions", "--assignment", "week.yml");
    assertThat(Resources.filesUnder(handout))
        .contains(".gitignore", ".vscode/tasks.json")
        .filteredOn(name -> name.endsWith(".ipynb"))
        .containsExactly("notebooks/workbook.ipynb");
    for (String name : Resources.filesUnder(handout)) {
      assertThat(name).doesNotContain("solutions", "second", "mistakes", "answers", ".jar");
      assertThat(Files.readString(handout.resolve(name), ISO_8859_1))
          .as(name)
          .doesNotContain("Integer.parseInt(input.trim())");
    }
    Path home = cloneUnderCommonRules(handout);
    Run.save(before(COURSE.find("input-to-index")), home);
    assertThat(Run.maven(home, "test", "-pl", "exercises").out()).contains("basics 1/3");
    assertThat(Run.maven(home, "test").out().strip())
        .contains("tests the course itself, and not your code")
        .endsWith("mvn test -pl exercises");
    twoFirstRunsAfterHalfAJarBothWork(home);
    assertThat(Run.script(home, "skip", "2"))
        .isEqualTo(
            new Run(
                2,
                "",
                "kata skip is not available here, because this copy was handed out without the answers.\n"));
    assertThat(gzipped(home.resolve("coach/cli/target/kata.jar"))).isLessThan(MOST_BYTES);
    aSpoiledArchiveHealsWithoutAWord(home);
    itUpdatesAnOlderHandout(home, handout);
  }

  private Path cloneUnderCommonRules(Path handout) throws IOException {
    Files.writeString(handout.resolve(".gitignore"), "*.class\n*.jar\nbuild/\ntarget/\n");
    for (String command :
        List.of(
            "git init -q",
            "git add -A",
            "git -c user.name=kata -c user.email=kata@example.org -c commit.gpgsign=false commit -qm handout",
            "git clone -q . ../clone")) {
      assertThat(Run.typing("", handout, command.split(" ")).status()).as(command).isZero();
    }
    return folder.resolve("clone");
  }

  private static void twoFirstRunsAfterHalfAJarBothWork(Path home) throws IOException {
    byte[] half = Arrays.copyOf(Files.readAllBytes(Run.JAR), 1_000_000);
    Disk.write(home.resolve("coach/cli/target/kata.jar"), half);
    CompletableFuture<Run> other = CompletableFuture.supplyAsync(() -> Run.script(home, "check"));
    List<Run> both = List.of(Run.script(home, "check"), other.join());
    assertThat(both).allSatisfy(run -> assertThat(run.out()).contains("basics 1/3"));
    assertThat(both.get(0).err() + both.get(1).err()).containsOnlyOnce("Building kata.");
  }

  private static void aSpoiledArchiveHealsWithoutAWord(Path home) throws IOException {
    Path archive = home.resolve("coach/cli/target/kata.jsa");
    Disk.write(archive, Arrays.copyOf(Files.readAllBytes(archive), 100_000));
    Run hint = Run.script(home, "hint");
    assertThat(hint.err()).isEmpty();
    assertThat(hint.out()).startsWith("Stage 2");
    assertThat(Files.size(archive)).isGreaterThan(1_000_000);
  }

  private static void itUpdatesAnOlderHandout(Path newer, Path older) throws IOException {
    Path lesson = older.resolve(COURSE.find("move").lessonFile());
    Files.delete(lesson);
    Files.writeString(newer.resolve("assignment.yml"), "name: Week 2\nstages: 2-3\n");
    assertThat(Run.script(newer, "update", older.toString()).out()).contains("Week 2");
    assertThat(lesson).exists();
    assertThat(older.resolve("assignment.yml")).content().contains("Week 2");
    assertThat(new Workspace(COURSE, older).sources().text(Trials.BASICS))
        .isEqualTo(COURSE.starters().text(Trials.BASICS));
  }

  private static int gzipped(Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream zip = new GZIPOutputStream(bytes)) {
      Files.copy(file, zip);
    }
    return bytes.size();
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
      update .             # is not a kata's folder
      init a --assignment notes.txt # notes.txt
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

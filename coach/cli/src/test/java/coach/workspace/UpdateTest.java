package coach.workspace;

import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Disk;
import coach.course.Resources;
import coach.course.Stage;
import coach.history.History;
import coach.history.KeptVersion;
import coach.proof.Trials;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateTest {
  private static final String MINE = Stage.SOURCE_ROOT + Trials.BASICS;
  private static final String WON = "features/basics/10-won.feature";
  private static final String WORKBOOK = CourseFiles.WORKBOOK;

  @TempDir Path root;

  @BeforeEach
  void handOut() throws IOException {
    new NewWorkspace(COURSE, root, false, null).write();
  }

  private String update() throws IOException {
    return new Update(new Workspace(COURSE, root), null, null).run();
  }

  private void put(String name, String text) throws IOException {
    Disk.write(root.resolve(name), text);
  }

  /** Has the workspace come from a course that had this file, and this workbook. */
  private void cameWith(String name, String text, String workbook) throws IOException {
    put(name, text);
    put(WORKBOOK, workbook);
    CourseFiles older =
        new CourseFiles(
            COURSE, Map.of(name, text.getBytes(UTF_8)), Map.of(WORKBOOK, workbook.getBytes(UTF_8)));
    put(Written.FILE, Written.of(older).text());
  }

  private Map<String, String> files() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name : Resources.filesUnder(root)) {
      if (!name.startsWith(".kata/")) {
        files.put(name, Files.readString(root.resolve(name), ISO_8859_1));
      }
    }
    return files;
  }

  @Test
  void aCurrentWorkspaceIsLeftAlone() throws IOException {
    assertThat(update()).endsWith("is up to date.");
    assertThat(root.resolve(".kata")).doesNotExist();
  }

  @Test
  void theCourseIsRenewedAndAllElseIsKept() throws IOException {
    for (String name :
        List.of(
            MINE,
            "README.md",
            ".vscode/settings.json",
            ".github/workflows/kata.yml",
            "assignment.yml",
            "features/basics/my.feature",
            "solutions/pom.xml",
            "exercises/src/test/java/mine/testing/WinnerTest.java",
            "exercises/src/test/java/tictactoe/basics/steps/MySteps.java")) {
      put(name, "mine\r\n\u00e9");
    }
    Map<String, String> wanted = files();
    Files.move(root.resolve(WON), root.resolve("features/basics/10-winning.feature"));
    Files.delete(root.resolve(Stage.SOURCE_ROOT + Trials.BOARD));
    put("course/stages/winning.txt", "old");
    put("exercises/src/test/java/tictactoe/basics/WinningTest.java", "old");
    put("pom.xml", "old");

    assertThat(update()).contains("README.md", "10-winning.feature");
    assertThat(files()).isEqualTo(wanted);
    History history = new History(COURSE, root);
    assertThat(history.versions())
        .extracting(KeptVersion::path)
        .contains(MINE, "features/basics/10-winning.feature");
    assertThat(
            history.text(
                history.versions().stream()
                    .filter(it -> it.path().equals("pom.xml"))
                    .findFirst()
                    .orElseThrow()))
        .isEqualTo("old");
  }

  @Test
  void aFileOfTheFirstReleaseGoesThoughThereIsNoList() throws IOException {
    String retired = "exercises/src/test/java/tictactoe/beyond/steps/ConsoleSteps.java";
    Map<String, String> wanted = files();
    Files.delete(root.resolve(Written.FILE));
    put(retired, "old");
    update();
    assertThat(files()).isEqualTo(wanted);
  }

  @Test
  void aListCannotNameTheLearnersWorkOrWhatIsOutside() throws IOException {
    put("notes.txt", "mine");
    put(Stage.SOURCE_ROOT + "Extra.java", "mine");
    put(
        Written.FILE,
        "00000000 coach/../notes.txt\n00000000 " + Stage.SOURCE_ROOT + "Extra.java\n");
    Map<String, String> wanted = files();
    update();
    assertThat(files()).isEqualTo(wanted);
  }

  @Test
  void oneThatIsCutShortIsFinishedByTheNext() throws IOException {
    Map<String, String> wanted = files();
    cameWith("exercises/src/test/java/tictactoe/support/Gone.java", "old", Workbook.json(COURSE));
    Files.delete(root.resolve("course/stages/won.txt"));
    Files.delete(root.resolve(WON));
    put(WON + "/in-the-way/file", "");
    assertThatThrownBy(this::update).isInstanceOf(IOException.class);
    assertThat(root.resolve(".kata/updating")).exists();

    Files.move(root.resolve(WON), root.resolve(".kata/out-of-the-way"));
    put("features/basics/." + UUID.randomUUID() + ".tmp", "half");
    update();
    assertThat(files()).isEqualTo(wanted);
    assertThat(root.resolve(".kata/updating")).doesNotExist();
  }

  @Test
  void theWorkbookKeepsTheLearnersCellsAndGainsTheNewOnes() throws IOException {
    Cells fresh = Cells.parse(Workbook.json(COURSE).getBytes(UTF_8));
    List<JsonObject> cells =
        new ArrayList<>(fresh.all().stream().map(JsonObject::deepCopy).toList());
    int won = cells.stream().map(cell -> cell.get("id").getAsString()).toList().indexOf("won");
    cells.get(won - 1).addProperty("source", "An older task");
    cells.subList(won + 1, won + 3).clear();
    cameWith("README.md", "older", new String(new Cells(fresh.notebook(), cells).bytes(), UTF_8));
    JsonObject answer = cells.get(won);
    answer.addProperty("id", "renamed-by-an-editor");
    answer.add("source", JsonParser.parseString("['%%stage won\\n', 'if (a < b) {}']"));
    JsonObject own =
        JsonParser.parseString("{'cell_type': 'code', 'source': '1 + 1'}").getAsJsonObject();
    cells.add(own);
    Disk.write(root.resolve(WORKBOOK), new Cells(fresh.notebook(), cells).bytes());

    update();
    List<JsonObject> wanted = new ArrayList<>(fresh.all());
    wanted.set(won, answer);
    wanted.add(own);
    assertThat(Cells.parse(Files.readAllBytes(root.resolve(WORKBOOK))).all()).isEqualTo(wanted);
    assertThat(root.resolve("README.md")).content().startsWith("# Tic-tac-toe");
  }

  @Test
  void aWorkbookFromBeforeCellsHadIdsGainsNone() {
    Cells old = Cells.parse(Workbook.json(COURSE).getBytes(UTF_8));
    old.notebook().addProperty("nbformat_minor", 4);
    assertThat(Cells.parse(old.bytes()).all()).isNotEmpty().noneMatch(cell -> cell.has("id"));
  }

  @Test
  void aWorkbookThatCannotBeReadIsLeftAsItIs() throws IOException {
    put(WORKBOOK, "<<<<<<< HEAD\n{");
    put("pom.xml", "old");
    assertThat(update()).contains(WORKBOOK);
    assertThat(root.resolve(WORKBOOK)).hasContent("<<<<<<< HEAD\n{");
  }
}

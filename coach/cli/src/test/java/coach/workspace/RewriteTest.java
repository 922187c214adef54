package coach.workspace;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static coach.proof.Trials.body;
import static coach.proof.Trials.edited;
import static coach.proof.Trials.verdict;
import static coach.proof.Trials.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.BadInput;
import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.result.Status;
import coach.result.Verdict;
import coach.source.Swap;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nobody's work is lost. */
class RewriteTest {
  @TempDir Path root;

  private Rewrite rewriteOf(Sources sources) throws IOException {
    Workspace workspace = new Workspace(COURSE, root);
    for (Map.Entry<String, String> file : sources.files().entrySet()) {
      Disk.write(workspace.file(file.getKey()), file.getValue());
    }
    return new Rewrite(workspace, Engine.defaultRelease());
  }

  @Test
  void skippingEveryStageInTurnPassesThemAllAndResettingUndoesIt() throws IOException {
    Rewrite rewrite = rewriteOf(COURSE.starters());
    for (Stage stage : COURSE.stages()) {
      rewrite.skip(stage);
    }
    assertThat(ENGINE.check(rewrite.workspace().sources(), COURSE.stages()).verdicts())
        .allMatch(Verdict::passed)
        .allMatch(Verdict::skipped);
    for (Stage stage : COURSE.stages()) {
      rewrite.reset(stage);
    }
    assertThat(rewrite.workspace().sources().files()).isEqualTo(COURSE.starters().files());
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false,LF",
    "UTF-8,true,CRLF",
    "windows-1252,false,CRLF",
    "UTF-16LE,true,CRLF",
    "UTF-16BE,true,LF",
    "UTF-16LE,false,LF",
    "ISO-8859-1,false,CR"
  })
  void everyOtherByteIsKept(String charset, boolean mark, String lineEnd) throws IOException {
    Rewrite rewrite = rewriteOf(COURSE.starters());
    String text =
        "// Café } {\n" + COURSE.starters().text(BASICS).orElseThrow() + "\t/* the end */ ";
    byte[] bytes =
        ((mark ? "\uFEFF" : "")
                + text.replace("\n", lineEnd.replace("CR", "\r").replace("LF", "\n")))
            .getBytes(charset);
    Path file = Files.write(rewrite.workspace().file(BASICS), bytes);

    assertThat(rewrite.skip(COURSE.find("move")).kept()).hasBinaryContent(bytes);
    assertThat(verdict(rewrite.workspace().sources(), "move").passed()).isTrue();
    rewrite.reset(COURSE.find("move"));
    assertThat(file).hasBinaryContent(bytes);
  }

  @Test
  void aMemberThatDoesNotCompileCanBeReset() throws IOException {
    Rewrite rewrite = rewriteOf(body("won", "return Optional.of(("));
    rewrite.reset(COURSE.find("won"));
    assertThat(verdict(rewrite.workspace().sources(), "won").status()).isEqualTo(Status.TODO);
  }

  @Test
  void anEarlierCopyIsNeverOverwritten() throws IOException {
    Rewrite rewrite = rewriteOf(body("won", "return null; // mine"));
    Path first = rewrite.reset(COURSE.find("won")).kept();
    assertThat(rewrite.skip(COURSE.find("won")).kept()).isNotEqualTo(first);
    assertThat(first).content().contains("// mine");
  }

  @ParameterizedTest
  @CsvSource({".kata", ".kata/history"})
  void aFileWhereTheCopiesBelongIsNamedAndNothingChanges(String name) throws IOException {
    Sources sources = body("won", "return null;");
    Rewrite rewrite = rewriteOf(sources);
    Disk.write(root.resolve(name), "mine");
    assertThatThrownBy(() -> rewrite.reset(COURSE.find("won")))
        .isInstanceOf(FileAlreadyExistsException.class)
        .hasMessage(root.resolve(name).toString());
    assertThat(rewrite.workspace().sources()).isEqualTo(sources);
  }

  @Test
  void aMemberInTheWayIsNamedAndNothingChanges() throws IOException {
    Sources sources =
        edited(BOARD, "line += get(new Position(row, column));", "line += grid[row][column];");
    Rewrite rewrite = rewriteOf(sources);
    assertThatThrownBy(() -> rewrite.reset(COURSE.find("board-grid")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("print() is in the way");
    assertThat(rewrite.workspace().sources()).isEqualTo(sources);
  }

  @Test
  void unbalancedBracesChangeNothing() throws IOException {
    Sources sources = body("won", "if (true) {");
    Rewrite rewrite = rewriteOf(sources);
    assertThatThrownBy(() -> rewrite.skip(COURSE.find("move")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("braces");
    assertThat(rewrite.workspace().sources()).isEqualTo(sources);
  }

  @Test
  void aHelperThatAnotherStageUsesStays() throws IOException {
    Sources sources =
        with(
            with(
                "full",
                "public static boolean isFull(String[] b) { return nine(b); }\nstatic boolean nine(String[] b) { return turnCount(b) == 9; }"),
            "draw",
            "public static boolean isDraw(String[] b) { return nine(b) && won(b).isEmpty(); }");
    Rewrite rewrite = rewriteOf(sources);
    rewrite.reset(COURSE.find("full"));
    assertThat(verdict(rewrite.workspace().sources(), "draw").passed()).isTrue();
  }

  @Test
  void callingAMethodIsNoUseOfTheFieldWithItsName() {
    assertThat(Swap.excerpt(COURSE.second(), COURSE.find("valid-and-empty")))
        .contains("size()")
        .doesNotContain("int size;");
  }

  @Test
  void aDeletedFileComesBackAsItsStarter() throws IOException {
    Rewrite rewrite = rewriteOf(COURSE.starters().where(file -> !file.equals(BOARD)));
    rewrite.reset(COURSE.find("print"));
    assertThat(rewrite.workspace().sources()).isEqualTo(COURSE.starters());
  }
}

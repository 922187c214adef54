package coach.intake;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.source.Swap;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Right code in the wrong wrapping, under the wrong name, or in the wrong folder. */
class MisplacedWorkTest {
  private static final String NAME = "TicTacToe.java";
  private static final String CLEAN = COURSE.reference().text(BASICS).orElseThrow();
  private static final String STARTER = COURSE.starters().text(BASICS).orElseThrow();
  private static final String ESCAPED =
      CLEAN.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\"", "&#34;");

  @TempDir Path folder;

  private Work read(Parcel parcel) throws IOException {
    return parcel.read(folder, COURSE.track("basics"));
  }

  private static String bare(String text) {
    return text.replaceAll("\\s", "");
  }

  static Stream<Arguments> wrapped() {
    String paragraphs = ESCAPED.replace("  ", "&nbsp; ").replace("\n", "</p>\n<p>");
    return Stream.of(
        arguments(Parcel.of(NAME, "```java\n" + CLEAN + "```\n"), "Markdown fences"),
        arguments(Parcel.of("lzma.zip", Parcel.lzmaZip(NAME, CLEAN)), "a zip with LZMA"),
        arguments(Parcel.of("work.tar", Parcel.of("./lab/" + NAME, CLEAN).tar()), "as tar"),
        arguments(Parcel.of("project.tar.gz", WorkTest.project(CLEAN).tarGz()), "as gzip"),
        arguments(Parcel.of("really-a-tar.zip", Parcel.of(NAME, CLEAN).tarGz()), "as gzip"),
        arguments(Parcel.of(NAME + ".gz", Parcel.gzip(CLEAN.getBytes(UTF_8))), "as gzip"),
        arguments(Parcel.of("work.7z", Parcel.of(NAME, CLEAN).sevenZ()), "as 7z"),
        arguments(Parcel.of(NAME, CLEAN + "```"), "Markdown fences"),
        arguments(
            Parcel.of(
                NAME,
                "Here's my class {at last}:\n~~~\n" + CLEAN + "~~~\nRun it:\n```sh\n./kata\n```"),
            "Markdown fences"),
        arguments(
            Parcel.of("answer.md", "# Lab 1\n```java\n" + CLEAN + "```"), "taken out of answer.md"),
        arguments(Parcel.of("TicTacToe.txt", CLEAN), "taken out of TicTacToe.txt"),
        arguments(
            Parcel.of(
                "text.html",
                "<h1>Lab 1: S 01</h1><div><p>Hi!</p><pre><code>" + ESCAPED + "</code></pre></div>"),
            "taken out of text.html"),
        arguments(
            Parcel.of("onlinetext.html", "<p dir=\"ltr\">" + paragraphs + "</p>"),
            "onlinetext.html"),
        arguments(Parcel.of("br.html", ESCAPED.replace("\n", "<br />")), "br.html"),
        arguments(
            Parcel.of(NAME, "<!DOCTYPE html><pre>" + ESCAPED + "</pre>"), "out of a web page"),
        arguments(
            Parcel.of("Lab1.java", CLEAN.replace("class TicTacToe", "class Lab1")),
            "The class Lab1 in Lab1.java was graded as TicTacToe."),
        arguments(
            Parcel.of(NAME, CLEAN.replace("class TicTacToe", "class TicTacToeS01")),
            "TicTacToeS01"),
        arguments(
            Parcel.of("Game.java", CLEAN.replace("class TicTacToe", "class Game")), "class Game"),
        arguments(
            Parcel.of("Main.java", CLEAN.replace("class TicTacToe", "class Main"))
                .and(NAME, STARTER),
            "class Main"),
        arguments(
            WorkTest.project(STARTER).and("kata/coach/starters/" + BASICS, CLEAN),
            "Graded from coach/starters/"));
  }

  @ParameterizedTest
  @MethodSource("wrapped")
  void theCleanFileIsFoundAndANoteSaysHow(Parcel parcel, String note) throws IOException {
    Work work = read(parcel);
    assertThat(bare(work.sources().text(BASICS).orElseThrow())).isEqualTo(bare(CLEAN));
    assertThat(work.notes()).singleElement().asString().contains(note);
    assertThat(Work.read(HandedIn.at(COURSE, folder), COURSE.withElectives()).holdsCode(COURSE))
        .isTrue();
  }

  @Test
  void fencesMoveNoLine() throws IOException {
    assertThat(read(Parcel.of(NAME, "My work\n```java\n" + CLEAN + "```")).sources().text(BASICS))
        .contains("\n\n" + CLEAN);
  }

  @Test
  void fencesInACommentAreLeftAlone() throws IOException {
    Work work = read(Parcel.of(NAME, CLEAN + "/*\n```\n*/\n"));
    assertThat(work.sources().text(BASICS)).contains(CLEAN + "/*\n```\n*/\n");
    assertThat(work.notes()).isEmpty();
  }

  @Test
  void methodsWithoutTheirClassAreGivenIt() throws IOException {
    List<Stage> first = COURSE.stages().subList(0, 2);
    String methods =
        "Stage 1:\n"
            + Swap.excerpt(COURSE.reference(), first.get(0))
            + "\nAnd stage 2:\n"
            + Swap.excerpt(COURSE.reference(), first.get(1));
    Work work = Parcel.of("answers.txt", methods).read(folder, first);
    assertThat(Trials.ENGINE.check(work.sources(), first).current()).isEmpty();
  }

  @Test
  void severalClassesInOneTextAreToldApartAndARenamedOneIsFollowed() throws IOException {
    Sources objects = COURSE.reference().where(file -> file.contains("/objects/"));
    String all = String.join("\nNext file:\n", objects.files().values());
    Work work =
        Parcel.of("all.txt", all.replaceAll("\\bBoard\\b", "Grid"))
            .read(folder, COURSE.track("objects"));
    assertThat(work.sources().files()).hasSize(4);
    work.sources()
        .files()
        .forEach(
            (file, text) ->
                assertThat(bare(Lexer.code(text)))
                    .isEqualTo(bare(Lexer.code(objects.text(file).orElseThrow()))));
  }

  @ParameterizedTest
  @CsvSource({
    "windows-31j, 'String s = \"表\";', was read as",
    "windows-31j, 'String s = \"可能です\"; char c = ''○'';', was read as",
    "x-windows-950, 'String s = \"成功\";', ''",
    "windows-1252, 'String s = \"café\\n\" + \"é\\\"\";', ''"
  })
  void aCodePageNeverSwallowsAQuote(String charset, String field, String name) throws IOException {
    String text = CLEAN.replace("class TicTacToe {", "class TicTacToe { " + field);
    Work work = read(Parcel.of(NAME, text.getBytes(Charset.forName(charset))));
    assertThat(Lexer.code(work.sources().text(BASICS).orElseThrow())).isEqualTo(Lexer.code(text));
    assertThat(String.join("", work.notes())).contains(name);
  }

  @Test
  void workInBothFoldersIsJoinedAndExercisesWins() throws IOException {
    Stage first = COURSE.stages().get(0);
    Sources own = Swap.of(COURSE.starters(), COURSE.second(), List.of(first));
    Work work =
        read(
            WorkTest.project(own.text(BASICS).orElseThrow())
                .and("kata/coach/starters/" + BASICS, CLEAN));
    assertThat(Trials.notPassed(work.sources(), "basics")).isEmpty();
    assertThat(Swap.excerpt(work.sources(), first)).isEqualTo(Swap.excerpt(own, first));
    assertThat(work.notes()).anyMatch(note -> note.contains("graded from kata/exercises/"));
  }

  static Stream<String> editedElsewhere() {
    return Stream.of(
        "solutions/src/main/java/" + BASICS,
        Stage.SOURCE_ROOT + BOARD,
        Stage.SOURCE_ROOT + "tictactoe/objects/Position.java",
        "exercises/src/test/java/mine/MyTest.java",
        "features/basics/01-display-board.feature",
        "report.pdf");
  }

  @ParameterizedTest
  @MethodSource("editedElsewhere")
  void workIsNotCalledUntouchedWhenAnyFileWasEdited(String file) throws IOException {
    assertThat(read(WorkTest.project(STARTER).and("kata/" + file, "// mine")).notes())
        .containsExactly(
            "No code was found for these stages. Not graded, but new or different from this version of the course: kata/"
                + file
                + ".");
  }

  @Test
  void aPdfAndABareStarterHoldNoCode() throws IOException {
    Parcel.of("a/report.pdf", "%PDF").and("b/" + NAME, STARTER).saveIn(folder);
    assertThat(
            Work.read(HandedIn.at(COURSE, folder.resolve("a")), COURSE.withElectives())
                .holdsCode(COURSE))
        .isFalse();
    assertThat(
            Work.read(HandedIn.at(COURSE, folder.resolve("b")), COURSE.withElectives())
                .holdsCode(COURSE))
        .isFalse();
  }
}

package coach.intake;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.result.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One submission, as it really arrives. */
class WorkTest {
  private static final String NAME = "TicTacToe.java";
  private static final String CLEAN = COURSE.reference().text(BASICS).orElseThrow() + "// café\n";
  private static final String OTHER = CLEAN.replace("count++", "count--");
  private static final String STARTER = COURSE.starters().text(BASICS).orElseThrow();

  @TempDir Path folder;

  private Work read(Parcel parcel) throws IOException {
    return parcel.read(folder, COURSE.track("basics"));
  }

  static Parcel project(String own) {
    return new Parcel()
        .and("kata/solutions/src/main/java/", COURSE.reference())
        .and("kata/coach/second/", COURSE.second())
        .and("kata/coach/starters/", COURSE.starters())
        .and("kata/.kata/copies/", COURSE.reference())
        .and("kata/" + Stage.SOURCE_ROOT, COURSE.starters().with(BASICS, own));
  }

  private static Parcel saved(String text, String charset) {
    return Parcel.of(charset + "/" + NAME, text.getBytes(Charset.forName(charset)));
  }

  static Stream<Parcel> messy() {
    return Stream.of(
        Parcel.of("TicTacToe-1.java", CLEAN),
        Parcel.of("TicTacToe (2).java", CLEAN),
        Parcel.of("tictactoe.JAVA", CLEAN),
        Parcel.of("TicTacToe.java.txt", CLEAN),
        Parcel.of("crlf/" + NAME, CLEAN.replace("\n", "\r\n")),
        Parcel.of("cr/" + NAME, CLEAN.replace("\n", "\r")),
        saved("\uFEFF" + CLEAN, "UTF-8"),
        saved("\uFEFF" + CLEAN, "UTF-16LE"),
        saved(CLEAN, "UTF-16BE"),
        saved(CLEAN, "windows-1252"),
        Parcel.of(
            "outer.zip", Parcel.of("a/inner.ZIP", Parcel.of("b\\" + NAME, CLEAN).zip()).zip()),
        Parcel.of("__MACOSX/" + NAME, OTHER).and("._" + NAME, OTHER).and(NAME, CLEAN),
        Parcel.of("target/" + NAME, OTHER).and(NAME, CLEAN),
        Parcel.of("twice/" + NAME, CLEAN).and(NAME, CLEAN),
        Parcel.of("starter/" + NAME, STARTER).and(NAME, CLEAN),
        Parcel.of("Homework2.java", "class Homework2 { broken").and(NAME, CLEAN),
        Parcel.of("README.md", "```java\n" + OTHER + "```").and(NAME, CLEAN),
        Parcel.of("film.zip", claiming270Megabytes(Parcel.of("film.mp4", "").and(NAME, CLEAN))),
        Parcel.of("pictures.zip", many(".png").and(NAME, CLEAN).zip()),
        Parcel.of("project.zip", project(CLEAN).zip()));
  }

  @ParameterizedTest
  @MethodSource("messy")
  void aMessySubmissionGivesTheCleanFile(Parcel parcel) throws IOException {
    Work work = read(parcel);
    assertThat(work.sources()).isEqualTo(new Sources(Map.of(BASICS, CLEAN)));
    assertThat(work.notes()).isEmpty();
  }

  static Stream<Arguments> misplaced() {
    return Stream.of(
        arguments("", ""),
        arguments("", "package lab1;"),
        arguments(Stage.SOURCE_ROOT, ""),
        arguments(Stage.SOURCE_ROOT + "lab1/", "package lab1;"));
  }

  @ParameterizedTest
  @MethodSource("misplaced")
  void aMissingOrWrongPackageCostsNothingAndMovesNoLine(String where, String line)
      throws IOException {
    String board = COURSE.reference().text(BOARD).orElseThrow();
    List<Stage> first = COURSE.track("objects").subList(0, 1);
    Work work =
        Parcel.of(where + "Board.java", board.replace("package tictactoe.objects;", line))
            .read(folder, first);
    assertThat(Trials.ENGINE.check(work.sources(), first).verdicts())
        .singleElement()
        .matches(Verdict::passed);
    assertThat(work.sources().text(BOARD).orElseThrow().lines().skip(1))
        .containsExactlyElementsOf(board.lines().skip(1).toList());
  }

  @Test
  void aClassOfTheStudentsOwnComesAlong() throws IOException {
    Work work =
        read(
            Parcel.of(NAME, CLEAN + "class Uses { Marks marks; }")
                .and("Marks.java", "enum Marks { X }"));
    assertThat(work.sources().files()).containsOnlyKeys(BASICS, "tictactoe/basics/Marks.java");
  }

  @Test
  void theGivenFilesAreNeverTheStudents() throws IOException {
    Work work = new Parcel().and("", COURSE.reference()).read(folder, COURSE.track("objects"));
    assertThat(work.sources().files())
        .containsKey(BOARD)
        .doesNotContainKeys("tictactoe/objects/Position.java", "tictactoe/objects/Player.java");
  }

  @Test
  void theSolutionsOfAWholeProjectAreNotTheStudentsWork() throws IOException {
    Work work = read(project(STARTER));
    assertThat(work.sources().text(BASICS)).contains(STARTER);
    assertThat(work.notes()).containsExactly("What was handed in is the untouched starter.");
  }

  @ParameterizedTest
  @CsvSource({
    "TicTacToe.java, TicTacToe - Copy.java",
    "TicTacToe.java, TicTacToe (2).java",
    "TicTacToe.java, first try/TicTacToe.java",
    "lab/TicTacToe.java, old/TicTacToe.java",
    "src/tictactoe/basics/TicTacToe.java, TicTacToe.java"
  })
  void theExpectedNameAndPlaceBeatAStrayCopy(String expected, String stray) throws IOException {
    Work work = read(Parcel.of(stray, OTHER).and(expected, CLEAN));
    assertThat(work.sources().text(BASICS)).contains(CLEAN);
    assertThat(work.notes()).singleElement().asString().contains(stray);
  }

  @Test
  void whatCannotBeReadIsInDoubtUnlessTheWorkIsThere() throws IOException {
    assertThat(read(Parcel.of(NAME, STARTER).and("lab.rar", "")).doubts()).containsOnlyKeys(BASICS);
    assertThat(read(Parcel.of(NAME, CLEAN).and("cut.zip", "PK")).doubts()).isEmpty();
  }

  private static Parcel many(String ending) {
    Parcel many = new Parcel();
    IntStream.rangeClosed(0, 10_000).forEach(i -> many.and(i + ending, ""));
    return many;
  }

  @Test
  void neitherOfTwoDifferentVersionsIsGraded() throws IOException {
    Work work = read(Parcel.of("a/" + NAME, CLEAN).and("b/" + NAME, OTHER));
    assertThat(work.sources().files()).isEmpty();
    assertThat(work.notes())
        .containsExactly(
            "There are 2 different versions of TicTacToe (a/TicTacToe.java, b/TicTacToe.java), so none of them was graded.");
  }

  static Stream<Arguments> hopeless() {
    byte[] nested = Parcel.of(NAME, CLEAN).zip();
    for (int depth = 1; depth < 6; depth++) {
      nested = Parcel.of("z.zip", nested).zip();
    }
    Parcel many = many(".feature");
    Parcel large = new Parcel();
    IntStream.range(0, 11).forEach(i -> large.and(i + ".java", " ".repeat(500_000)));
    return Stream.of(
        arguments(Parcel.of("TicTacToe.class", ""), "compiled classes cannot be graded"),
        arguments(Parcel.of("work.pdf", ""), "There is no .java file, only work.pdf."),
        arguments(Parcel.of("work.rar", ""), "that kind of archive is not opened"),
        arguments(Parcel.of("cut.zip", "PK\3\4"), "cut.zip could not be read: it is damaged."),
        arguments(
            Parcel.of("cut.tar.gz", Arrays.copyOf(Parcel.of(NAME, CLEAN).tarGz(), 300)),
            "it is damaged"),
        arguments(Parcel.of("work.zip", "Rar!"), "such as a .rar"),
        arguments(Parcel.of(NAME, "<!DOCTYPE html>\n<p>Sign in</p>"), "it is a saved web page"),
        arguments(Parcel.of(NAME, "{\\rtf1 class}"), "it is rich text"),
        arguments(Parcel.of("workbook.ipynb", "{\"cells\": ["), "it is damaged"),
        arguments(
            Parcel.of("notes.txt", "I ran out of time for class TicTacToe."), "only notes.txt."),
        arguments(
            Parcel.of("big.tgz", Parcel.of(NAME, " ".repeat(500_001)).tarGz()), "limit of 500,000"),
        arguments(Parcel.of("many.tgz", many.tarGz()), "limit of 10,000 files"),
        arguments(Parcel.of("deep.tgz", Parcel.of("z.zip", nested).tarGz()), "limit of 5 zips"),
        arguments(
            Parcel.of("bomb.gz", gzipOfAGigabyte()), "limit of 1,000,000,000 bytes when unpacked"),
        arguments(Parcel.of(NAME, " ".repeat(500_001)), "limit of 500,000 bytes"),
        arguments(large, "limit of 5,000,000 bytes of Java"),
        arguments(Parcel.of("deep.zip", nested), "limit of 5 zips"),
        arguments(Parcel.of("many.zip", many.zip()), "limit of 10,000 files"),
        arguments(
            Parcel.of("long.zip", Parcel.of("a/".repeat(51) + NAME, CLEAN).zip()),
            "limit of 50 folders"));
  }

  /** Gzip files may be joined end to end. */
  private static byte[] gzipOfAGigabyte() {
    byte[] one = Parcel.gzip(new byte[1_000_000]);
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    IntStream.range(0, 1001).forEach(i -> all.writeBytes(one));
    return all.toByteArray();
  }

  /** Sets the highest byte of the size that the zip's directory states. */
  private static byte[] claiming270Megabytes(Parcel parcel) {
    byte[] zip = parcel.zip();
    zip[new String(zip, Charset.forName("ISO-8859-1")).indexOf("PK\1\2") + 27] = 0x10;
    return zip;
  }

  @ParameterizedTest
  @MethodSource("hopeless")
  void whatCannotBeGradedIsRefusedWithItsCause(Parcel parcel, String cause) throws IOException {
    Work work = read(parcel);
    assertThat(work.isRefused()).isTrue();
    assertThat(work.notes()).singleElement().asString().contains(cause);
  }

  @Test
  void aMissingFileIsNamed() throws IOException {
    assertThat(read(Parcel.of("Main.java", "class Main {}")).notes())
        .containsExactly("Not handed in: TicTacToe.java.", "Found only Main.java.");
  }

  @Test
  void anEmptyFileIsNamed() throws IOException {
    assertThat(read(Parcel.of(NAME, "")).notes()).containsExactly("TicTacToe.java is empty.");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkToAnothersWorkIsNotFollowed() throws IOException {
    Path theirs = Files.writeString(folder.resolve(NAME), CLEAN, UTF_8);
    Path mine = Files.createDirectory(folder.resolve("s02"));
    Files.createSymbolicLink(mine.resolve(NAME), theirs);
    assertThat(new Parcel().read(mine, COURSE.track("basics")).notes())
        .containsExactly("TicTacToe.java is a link, and links are not followed.");
  }
}

package coach.intake;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.build.Build;
import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.source.Swap;
import coach.workspace.StageCell;
import coach.workspace.Workbook;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A workbook is real work. */
class HandedInWorkbookTest {
  private static final String NAME = "workbook.ipynb";
  private static final String STARTER = COURSE.starters().text(BASICS).orElseThrow();
  private static final Stage MOVE = COURSE.find("move");
  private static final String RIGHT =
      "public static void move(String[] board, int index, String mark) {\n"
          + "  board[index] = Stream.of(mark).collect(Collectors.toCollection(ArrayList::new)).get(0);\n}";
  private static final String WRONG = "public static void move(String[] b, int i, String m) {}";

  @TempDir Path folder;

  /** The cells have been run from the top down. JupyterLab saves a source as a list of lines. */
  private static String notebook(String... sources) {
    return new Gson()
        .toJson(
            Map.of(
                "cells",
                IntStream.range(0, sources.length)
                    .mapToObj(
                        at ->
                            Map.of(
                                "cell_type",
                                "code",
                                "execution_count",
                                at + 1,
                                "source",
                                sources[at].split("(?<=\n)")))
                    .toList()));
  }

  private Work read(Parcel parcel) throws IOException {
    return parcel.read(folder, List.of(MOVE));
  }

  static Stream<Parcel> saved() {
    String cell = "%%stage move\n" + RIGHT;
    String oneString =
        new Gson().toJson(Map.of("cells", List.of(Map.of("cell_type", "code", "source", cell))));
    return Stream.of(
        Parcel.of(NAME, notebook(cell)),
        Parcel.of("Copy of workbook.ipynb", oneString),
        Parcel.of("windows/" + NAME, "\uFEFF" + notebook(cell.replace("\n", "\r\n"))),
        Parcel.of("workbook.ipynb.txt", notebook("// mine\n%%stage 3 \n" + RIGHT)),
        Parcel.of("no magic.ipynb", notebook(RIGHT, "1 + 1")),
        Parcel.of(".ipynb_checkpoints/" + NAME, notebook("%%stage move\n" + WRONG))
            .and(NAME, notebook(cell)),
        WorkTest.project(STARTER).and("kata/notebooks/" + NAME, notebook(cell)));
  }

  @ParameterizedTest
  @MethodSource("saved")
  void aCellIsGradedWithItsFreeImports(Parcel parcel) throws IOException {
    Work work = read(parcel);
    assertThat(Trials.verdict(work.sources(), "move").passed()).isTrue();
    assertThat(work.notes()).singleElement().asString().matches("Graded from .*: move\\.");
  }

  @Test
  void aWholeCourseOfCellsMakesTheFiles() throws IOException {
    String[] cells =
        COURSE.stages().stream()
            .map(stage -> "%%stage " + stage.id() + "\n" + Swap.excerpt(COURSE.reference(), stage))
            .toArray(String[]::new);
    Sources made = Parcel.of(NAME, notebook(cells)).read(folder, COURSE.stages()).sources();
    assertThat(Build.trusted(COURSE, COURSE.completed(made), 17).broken()).isEmpty();
    for (Stage stage : COURSE.stages()) {
      assertThat(StageCell.in(made, stage).orElseThrow().essence())
          .isEqualTo(StageCell.in(COURSE.reference(), stage).orElseThrow().essence());
    }
  }

  @Test
  void exercisesWinsWithANote() throws IOException {
    Sources own = Trials.with(COURSE.starters(), "move", WRONG);
    Work work =
        read(
            WorkTest.project(own.text(BASICS).orElseThrow())
                .and("kata/notebooks/" + NAME, notebook("%%stage move\n" + RIGHT)));
    assertThat(work.sources().text(BASICS)).isEqualTo(own.text(BASICS));
    assertThat(work.notes())
        .singleElement()
        .asString()
        .contains("graded from kata/exercises/", "not from kata/notebooks/workbook.ipynb: move.");
  }

  @Test
  void aCellThatWasSavedToItsFileNeedsNoNote() throws IOException {
    String file = new StageCell(MOVE, RIGHT).into(COURSE.starters()).text(BASICS).orElseThrow();
    assertThat(
            read(WorkTest.project(file)
                    .and("kata/notebooks/" + NAME, notebook("%%stage move\n" + RIGHT)))
                .notes())
        .isEmpty();
  }

  @Test
  void theCellThatRanLastCountsAndABrokenOneCostsOnlyItsStage() throws IOException {
    Work work =
        read(
            Parcel.of(
                NAME,
                notebook(
                    "%%stage move\n" + WRONG,
                    "%%stage move\n" + RIGHT,
                    "%%stage full\nboolean isFull() {")));
    assertThat(Trials.verdict(work.sources(), "move").passed()).isTrue();
    assertThat(work.notes())
        .anyMatch(note -> note.contains("several cells for move"))
        .anyMatch(note -> note.endsWith("do not balance: full."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"3-objects-homework.ipynb", "workbook.json"})
  void theCellThatPassesCountsWhereverItStandsAndWhateverTheName(String name) throws IOException {
    Work work = read(Parcel.of(name, notebook("%%stage move\n" + RIGHT, "%%stage move\n" + WRONG)));
    assertThat(Trials.verdict(work.withPassingCells(Trials.ENGINE).sources(), "move").passed())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"%%stage move\nCODE", "Here's mine:\n```java\nCODE\n```\nIs it right?"})
  void workInAMarkdownCellIsNamed(String cell) throws IOException {
    String prose = notebook(cell.replace("CODE", RIGHT)).replace("\"code\"", "\"markdown\"");
    assertThat(read(Parcel.of(NAME, prose)).notes())
        .anyMatch(note -> note.contains("move in a Markdown or raw cell"));
  }

  @Test
  void theTeachingNotebooksAreNobodysWork() throws IOException {
    Parcel project = WorkTest.project(STARTER).and("kata/notebooks/" + NAME, Workbook.json(COURSE));
    try (Stream<Path> files = Files.list(Path.of("../../notebooks"))) {
      for (Path file :
          files.filter(each -> each.toString().matches(".*\\d-[a-z-]+\\.ipynb")).toList()) {
        project.and("kata/notebooks/copy of " + file.getFileName(), Files.readAllBytes(file));
      }
    }
    Work work = read(project);
    assertThat(work.sources().text(BASICS)).contains(STARTER);
    assertThat(work.notes()).containsExactly("What was handed in is the untouched starter.");
  }
}

package coach.workspace;

import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthorsWorkbookTest {
  private static final String TODAY = Workbook.json(COURSE);

  /** The first track had another name, and one stage has been replaced since. */
  private static final String EARLIER =
      TODAY
          .replace("\\\"basics\\\"", "\\\"first\\\"")
          .replaceAll("(\"|-|%%stage )won\\b", "$1fizz-buzz");

  @TempDir Path root;
  private Path file;

  @BeforeEach
  void writeTheEarlierOne() throws IOException {
    file = root.resolve(CourseFiles.WORKBOOK);
    Disk.write(file, EARLIER);
    Disk.write(root.resolve(Written.FILE), Written.NOTHING.withCells(cells(EARLIER)).text());
  }

  private static Cells cells(String json) {
    return Cells.parse(json.getBytes(UTF_8));
  }

  private Optional<String> renew() throws IOException {
    return new AuthorsWorkbook(COURSE, root).renew();
  }

  private List<String> sources() throws IOException {
    return cells(Files.readString(file)).sources();
  }

  @Test
  void itFollowsTheStagesOnce() throws IOException {
    assertThat(file).content().contains("%%stage fizz-buzz", "\\\"first\\\"");

    assertThat(renew()).get().asString().startsWith("Wrote");
    assertThat(sources()).isEqualTo(cells(TODAY).sources());
    assertThat(renew()).isEmpty();
  }

  @Test
  void changedCellsAreKeptAndNotDoubled() throws IOException {
    Disk.write(file, EARLIER.replaceAll("%%stage (move|fizz-buzz)\\\\n", "$0// Mine\\\\n"));

    renew();

    assertThat(sources()).filteredOn(source -> source.contains("// Mine")).hasSize(2);
    assertThat(sources()).hasSize(cells(TODAY).sources().size() + 1);
  }

  @Test
  void aDamagedOneIsLeftAndADeletedOneComesBack() throws IOException {
    Disk.write(file, "<<<<<<< HEAD");
    assertThat(renew()).get().asString().contains("damaged");
    assertThat(file).hasContent("<<<<<<< HEAD");

    Files.delete(file);
    renew();
    assertThat(sources()).isEqualTo(cells(TODAY).sources());
  }

  @Test
  void aClonesWorkbookStaysAsGitHasIt() throws IOException {
    Files.delete(root.resolve(Written.FILE));

    assertThat(renew()).isEmpty();
    assertThat(file).hasContent(EARLIER);
  }
}

package coach.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Results arrive whole or not at all, and never cost a person a file. */
class ResultsFolderTest {
  @TempDir Path out;

  private void run(String file, String text) throws IOException {
    try (ResultsFolder folder = new ResultsFolder(out)) {
      folder.write(file, text);
      folder.commit(false);
    }
  }

  @Test
  void aRunReplacesAllOfAnEarlierOne() throws IOException {
    run("students/s 01/feedback.md", "first");
    run("grades.csv", "second");
    assertThat(Resources.filesUnder(out)).containsExactly(".kata-results", "grades.csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"grades.csv", "notes.txt", ".kata-notes"})
  void aFileThatAPersonChangedOrAddedStopsTheRun(String file) throws IOException {
    run("grades.csv", "first");
    Files.writeString(out.resolve(file), "mine");
    assertThatThrownBy(() -> run("grades.csv", "second"))
        .hasMessageContaining(file + " is not as kata grade wrote it");
    assertThat(out.resolve(file)).hasContent("mine");
  }

  @Test
  void soDoesOneThatIsAddedDuringTheRun() throws IOException {
    try (ResultsFolder folder = new ResultsFolder(out)) {
      Files.writeString(out.resolve("notes.txt"), "mine");
      assertThatThrownBy(() -> folder.commit(false)).hasMessageContaining("nothing was replaced");
    }
    assertThat(Resources.filesUnder(out)).containsExactly("notes.txt");
  }

  @Test
  void anInterruptedRunLeavesTheEarlierResults() throws IOException {
    run("grades.csv", "first");
    try (ResultsFolder folder = new ResultsFolder(out)) {
      folder.write("grades.csv", "half");
    }
    assertThat(Resources.filesUnder(out)).containsExactly(".kata-results", "grades.csv");
    assertThat(out.resolve("grades.csv")).hasContent("first");
  }

  @Test
  void ofTwoRunsAtOnceTheSlowerWritesNothing() throws IOException {
    try (ResultsFolder slower = new ResultsFolder(out)) {
      slower.write("grades.csv", "half");
      run("grades.csv", "whole");
      assertThatThrownBy(() -> slower.write("grades.csv", "rest"))
          .hasMessageStartingWith("Another run");
    }
    assertThat(out.resolve("grades.csv")).hasContent("whole");
  }
}

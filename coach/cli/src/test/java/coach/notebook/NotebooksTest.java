package coach.notebook;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Stage;
import coach.proof.Variant;
import coach.workspace.Cells;
import coach.workspace.Workbook;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the notebooks share with the reference, the catalogue and the lessons cannot drift. */
class NotebooksTest {
  private static final Path FOLDER = Path.of("../../notebooks");

  private record Part(String type, String source, List<String> tags) {
    static Part of(JsonObject cell) {
      JsonElement tags = cell.getAsJsonObject("metadata").get("tags");
      return new Part(
          cell.get("cell_type").getAsString(),
          strings(cell.get("source")).collect(Collectors.joining()),
          tags == null ? List.of() : strings(tags).toList());
    }

    private static Stream<String> strings(JsonElement one) {
      return (one.isJsonArray() ? one.getAsJsonArray().asList() : List.of(one))
          .stream().map(JsonElement::getAsString);
    }
  }

  private static List<Part> parts(String json) {
    return JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("cells").asList().stream()
        .map(cell -> Part.of(cell.getAsJsonObject()))
        .toList();
  }

  @Test
  void eachStageIsTaughtOnceWithTheReferenceAndEachMistakeIsTheCatalogues() throws IOException {
    List<Stage> taught = new ArrayList<>();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file :
          files.filter(each -> each.getFileName().toString().matches("\\d-.*")).sorted().toList()) {
        for (Part cell : parts(Files.readString(file))) {
          String[] lines = cell.source().split("\n", 2);
          if (lines[0].startsWith("%%stage ") && cell.tags().isEmpty()) {
            Stage stage = COURSE.find(lines[0].substring("%%stage ".length()));
            taught.add(stage);
            assertThat(BridgeTest.reference(stage.id()))
                .as(stage.id())
                .isEqualToIgnoringWhitespace(lines[1]);
          } else if (cell.tags().size() > 1) {
            assertThat(Variant.mistake(cell.tags().get(1)).members())
                .isEqualToIgnoringWhitespace(lines[1]);
          }
        }
      }
    }
    assertThat(taught).doesNotHaveDuplicates().containsAll(COURSE.stages().subList(0, 36));
  }

  /** Its words are renewed when it is opened. Its code cells are the learner's. */
  @Test
  void theWorkbookHasTheTasksOfTheLessons() throws IOException {
    assertThat(parts(Cells.renewed(COURSE, Files.readString(FOLDER.resolve("workbook.ipynb")))))
        .containsSubsequence(
            parts(Workbook.json(COURSE)).stream()
                .filter(cell -> cell.type().equals("markdown"))
                .toList());
  }
}

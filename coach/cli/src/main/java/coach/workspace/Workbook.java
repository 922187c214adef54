package coach.workspace;

import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Lesson;
import coach.course.Resources;
import coach.course.Stage;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.stream.Stream;

/** The learner's notebook. It is made from the lessons and the starters, so it holds no answer. */
public final class Workbook {
  private Workbook() {}

  public static String json(Course course) {
    JsonObject notebook =
        JsonParser.parseString(
                Resources.text("coach/workspace/workbook.json")
                    .replace("TRACK", course.tracks().get(0)))
            .getAsJsonObject();
    JsonArray cells = notebook.getAsJsonArray("cells");
    String own = course.text("course/workbook.md");
    cells
        .get(0)
        .getAsJsonObject()
        .addProperty(
            "source",
            (own.isEmpty()
                    ? "# " + course.name() + "\n\n" + Resources.text("coach/workspace/workbook.md")
                    : own)
                .strip());
    for (Stage stage : course.withMembers()) {
      cells.add(cell("task-" + stage.id(), "markdown", task(stage)));
      JsonObject code =
          cell(
              stage.id(), "code", "%%stage " + stage.id() + "\n" + StageCell.starter(stage).body());
      code.add("execution_count", JsonNull.INSTANCE);
      code.add("outputs", new JsonArray());
      cells.add(code);
    }
    return new GsonBuilder().serializeNulls().setPrettyPrinting().create().toJson(notebook) + "\n";
  }

  private static String task(Stage stage) {
    Lesson lesson = Lesson.of(stage);
    return Stream.of(
            "## " + stage.title(),
            lesson
                .task()
                .replaceAll("In \\w+\\.java, write", "Write")
                .replaceAll("\"[^\"]*\"|'.'", "`$0`"),
            "```gherkin\n" + lesson.example() + "\n```",
            "[Read the lesson](../" + stage.lessonFile() + ") for the Java that you need.")
        .collect(joining("\n\n"));
  }

  private static JsonObject cell(String id, String type, String source) {
    JsonObject cell = new JsonObject();
    cell.addProperty("cell_type", type);
    cell.addProperty("id", id);
    cell.add("metadata", new JsonObject());
    cell.addProperty("source", source);
    return cell;
  }
}

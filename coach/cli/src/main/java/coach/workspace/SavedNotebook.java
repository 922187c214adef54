package coach.workspace;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Stage;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * An .ipynb file, read for its code. This also runs in the kernel, whose older Gson goes before
 * ours.
 *
 * @param title the first line of its prose
 * @param code its code cells, from the top down
 * @param prose its other cells
 */
public record SavedNotebook(Course course, String title, List<String> code, List<String> prose) {

  /** Empty if this is not a notebook, or is cut short. */
  public static Optional<SavedNotebook> of(Course course, String json) {
    try {
      return new Gson().fromJson(json, JsonElement.class) instanceof JsonObject top
              && top.get("cells") instanceof JsonArray cells
          ? Optional.of(of(course, cells))
          : Optional.empty();
    } catch (JsonParseException e) {
      return Optional.empty();
    }
  }

  private static SavedNotebook of(Course course, JsonArray cells) {
    List<String> code = new ArrayList<>();
    List<String> prose = new ArrayList<>();
    for (JsonElement each : cells) {
      if (each instanceof JsonObject cell) {
        (text(cell.get("cell_type")).equals("code") ? code : prose).add(text(cell.get("source")));
      }
    }
    String title = prose.stream().flatMap(cell -> cell.strip().lines()).findFirst().orElse("");
    return new SavedNotebook(course, title, code, prose);
  }

  /** The format allows one string, or a list of lines. */
  private static String text(@Nullable JsonElement value) {
    String text = value instanceof JsonPrimitive one ? one.getAsString() : "";
    if (value instanceof JsonArray lines) {
      text =
          StreamSupport.stream(lines.spliterator(), false)
              .filter(JsonElement::isJsonPrimitive)
              .map(JsonElement::getAsString)
              .collect(joining());
    }
    return text.replaceAll("\\r\\n?", "\n");
  }

  /**
   * One says so in its first cell, or has a title that the course lists. Any other is a learner's
   * workbook, whatever it is called.
   */
  public boolean isForTeaching() {
    return code.stream().anyMatch(cell -> cell.contains("boolean teaching = true"))
        || course.about().values("older-notebooks").stream()
            .anyMatch(name -> title.equals("# " + name));
  }

  /** The stages that are written in a Markdown or raw cell, and in no cell of code. */
  public List<Stage> writtenInProse() {
    List<Stage> begun =
        stageCells().stream().filter(StageCell::isBegun).map(StageCell::stage).toList();
    return prose.stream()
        .flatMap(
            cell ->
                StageCell.isOne(cell)
                    ? stageCell(cell.replace("```", "//")).stream()
                    : StageCell.declaredIn(course, fromFirstMember(cell)).stream())
        .filter(StageCell::isBegun)
        .map(StageCell::stage)
        .filter(stage -> !begun.contains(stage))
        .distinct()
        .toList();
  }

  private static String fromFirstMember(String prose) {
    int from = prose.indexOf("public ");
    return from < 0 ? "" : prose.substring(from, Math.max(from, prose.lastIndexOf('}') + 1));
  }

  public List<StageCell> stageCells() {
    return code.stream().flatMap(source -> stageCell(source).stream()).toList();
  }

  /** The code of the other cells, without any {@code %%stage} line that names no stage. */
  public List<String> ordinaryCells() {
    return code.stream()
        .filter(source -> stageCell(source).isEmpty())
        .map(StageCell::withoutMagic)
        .toList();
  }

  private Optional<StageCell> stageCell(String source) {
    try {
      return Optional.of(StageCell.of(course, source))
          .filter(cell -> !cell.stage().members().isEmpty());
    } catch (BadInput noStage) {
      return Optional.empty();
    }
  }
}

package coach.workspace;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * An .ipynb file, read for its code. This also runs in the kernel, whose older Gson goes before
 * ours.
 *
 * @param title the first line of its prose
 * @param code its code cells, with the one that ran last at the end
 */
public record SavedNotebook(String title, List<String> code) {
  /** A teaching notebook says so in its first cell. Older ones are known by title, or by name. */
  private static final Pattern TEACHING =
      Pattern.compile(
          "(?s)# (A board, and a turn|Winning, and the game loop|Objects: fourteen questions"
              + "|A computer that cannot lose|A clinic of mistakes)"
              + "|(1-a-board-and|2-winning-and|3-objects|4-a-computer|5-a-clinic).*");

  /** Empty if this is not a notebook, or is cut short. */
  public static Optional<SavedNotebook> of(String json) {
    try {
      return new Gson().fromJson(json, JsonElement.class) instanceof JsonObject top
              && top.get("cells") instanceof JsonArray cells
          ? Optional.of(of(cells))
          : Optional.empty();
    } catch (JsonParseException e) {
      return Optional.empty();
    }
  }

  private static SavedNotebook of(JsonArray cells) {
    List<JsonObject> code = new ArrayList<>();
    String title = "";
    for (JsonElement each : cells) {
      if (each instanceof JsonObject cell && text(cell.get("cell_type")).equals("code")) {
        code.add(cell);
      } else if (each instanceof JsonObject cell && title.isEmpty()) {
        title = text(cell.get("source")).strip().lines().findFirst().orElse("");
      }
    }
    code.sort(Comparator.comparingDouble(SavedNotebook::whenRun));
    return new SavedNotebook(title, code.stream().map(cell -> text(cell.get("source"))).toList());
  }

  private static double whenRun(JsonObject cell) {
    return cell.get("execution_count") instanceof JsonPrimitive count && count.isNumber()
        ? count.getAsDouble()
        : 0;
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

  public boolean isForTeaching(String fileName) {
    return code.stream().anyMatch(cell -> cell.contains("boolean teaching = true"))
        || TEACHING.matcher(title).matches()
        || TEACHING.matcher(fileName).matches();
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

  private static Optional<StageCell> stageCell(String source) {
    try {
      return Optional.of(StageCell.of(source)).filter(cell -> !cell.stage().isTesting());
    } catch (BadInput noStage) {
      return Optional.empty();
    }
  }
}

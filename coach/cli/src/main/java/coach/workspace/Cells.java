package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import coach.course.Course;
import com.google.gson.FormattingStyle;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A workbook's cells, as an update sees them. */
public record Cells(JsonObject notebook, List<JsonObject> all) {
  private static final Pattern STAGE = Pattern.compile("(?m)^%%stage +(\\S+)");

  /** A workbook with today's words in each cell that still has the first release's. */
  public static String renewed(Course course, String workbook) {
    Cells theirs = parse(workbook.getBytes(UTF_8));
    Cells renewed =
        theirs.renewedFrom(
            parse(Workbook.json(course).getBytes(UTF_8)), Written.atFirstRelease(course));
    return renewed.equals(theirs) ? workbook : new String(renewed.bytes(), UTF_8);
  }

  /** Throws a {@link JsonParseException} for what is no notebook. */
  static Cells parse(byte[] bytes) {
    if (JsonParser.parseString(new String(bytes, UTF_8)) instanceof JsonObject notebook
        && notebook.get("cells") instanceof JsonArray cells
        && cells.asList().stream().allMatch(JsonElement::isJsonObject)) {
      return new Cells(
          notebook, cells.asList().stream().map(JsonElement::getAsJsonObject).toList());
    }
    throw new JsonParseException("It has no cells.");
  }

  List<String> sources() {
    return all.stream().map(Cells::source).toList();
  }

  /**
   * These cells with the new ones among them. Only a cell that still holds what the course wrote is
   * renewed, and none is taken away.
   */
  Cells renewedFrom(Cells fresh, Written written) {
    List<JsonObject> merged = new ArrayList<>(all);
    int next = merged.size();
    for (int i = fresh.all.size() - 1; i >= 0; i--) {
      JsonObject cell = fresh.all.get(i);
      int twin = twinOf(cell, merged);
      if (twin >= 0) {
        next = twin;
        String theirs = source(merged.get(twin));
        if (written.hasCell(theirs) && !theirs.equals(source(cell))) {
          merged.set(twin, cell);
        }
      } else if (!written.hasCell(source(cell))) { // Or else the learner has deleted it.
        merged.add(next, cell);
      }
    }
    return new Cells(notebook, merged);
  }

  /** Only the cells that someone has changed or added. */
  Cells without(Written written) {
    return new Cells(
        notebook, all.stream().filter(cell -> !written.hasCell(source(cell))).toList());
  }

  byte[] bytes() {
    JsonArray cells = new JsonArray();
    all.forEach(cell -> cells.add(cell.deepCopy()));
    // Cells have ids from nbformat 4.5 on, and before that an id makes the notebook invalid.
    if (notebook.get("nbformat_minor") instanceof JsonPrimitive minor
        && minor.getAsString().matches("[0-4]")) {
      cells.forEach(cell -> cell.getAsJsonObject().remove("id"));
    }
    JsonObject whole = notebook.deepCopy();
    whole.add("cells", cells);
    String json =
        new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setFormattingStyle(FormattingStyle.PRETTY.withIndent(" "))
            .create()
            .toJson(whole);
    return (json + "\n").getBytes(UTF_8);
  }

  /** Some editors give cells new ids. */
  private static int twinOf(JsonObject cell, List<JsonObject> among) {
    return Stream.<Function<JsonObject, Object>>of(
            each -> String.valueOf(each.get("id")), Cells::stageOrSource)
        .map(key -> among.stream().map(key).toList().indexOf(key.apply(cell)))
        .filter(index -> index >= 0)
        .findFirst()
        .orElse(-1);
  }

  private static String stageOrSource(JsonObject cell) {
    Matcher stage = STAGE.matcher(source(cell));
    return stage.find() ? stage.group(1) : source(cell);
  }

  /** Jupyter saves it as a list of lines. */
  private static String source(JsonObject cell) {
    JsonElement source = cell.get("source");
    return (source instanceof JsonArray lines ? lines.asList().stream() : Stream.ofNullable(source))
        .map(line -> line.isJsonPrimitive() ? line.getAsString() : line.toString())
        .collect(joining());
  }
}

package coach.report;

import coach.course.Stage;
import coach.engine.Results;
import coach.result.Verdict;
import coach.screen.Message;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results as the JSON of {@code kata check --format json}. Its fields are public contract. */
public final class JsonReport {
  private record Document(
      int version, int passed, int total, @Nullable String current, List<Entry> stages) {}

  private record Entry(
      int number,
      String id,
      String track,
      String status,
      boolean skipped,
      String message,
      @Nullable String diagnosis,
      String file,
      int line) {}

  private static final Gson GSON =
      new GsonBuilder().serializeNulls().setPrettyPrinting().disableHtmlEscaping().create();

  private JsonReport() {}

  public static String of(Results results) {
    List<Entry> stages = results.verdicts().stream().map(JsonReport::entry).toList();
    return json(
        new Document(
            1,
            results.passed(),
            stages.size(),
            results.current().map(Verdict::id).orElse(null),
            stages));
  }

  /** The second # is spelled out where a CI service would take {@code ##[} for a command. */
  static String json(Object document) {
    return GSON.toJson(document).replace("##[", "#\\u0023[") + "\n";
  }

  private static Entry entry(Verdict verdict) {
    Stage stage = verdict.stage();
    return new Entry(
        stage.number(),
        stage.id(),
        stage.track(),
        verdict.status().label(),
        verdict.skipped(),
        Message.of(verdict).text(),
        verdict.cause(),
        Stage.SOURCE_ROOT + verdict.place().file(),
        verdict.place().line());
  }
}

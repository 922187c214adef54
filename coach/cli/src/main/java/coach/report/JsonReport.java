package coach.report;

import coach.course.Stage;
import coach.grade.StageFeedback;
import coach.grade.WorkFeedback;
import coach.result.Status;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Feedback as the JSON of {@code kata check --format json}. Its fields are public contract. */
public final class JsonReport {
  record Document(
      int version, int passed, int total, @Nullable String current, List<StageJson> stages) {}

  record StageJson(
      int number,
      String id,
      String track,
      String status,
      boolean skipped,
      String message,
      @Nullable String diagnosis,
      String file,
      int line,
      boolean pinpointed,
      List<RemarkJson> remarks) {}

  record RemarkJson(String id, int line, String text) {}

  private static final Gson GSON =
      new GsonBuilder().serializeNulls().setPrettyPrinting().disableHtmlEscaping().create();

  private JsonReport() {}

  public static String of(WorkFeedback feedback) {
    List<StageFeedback> stages = feedback.stages();
    return json(
        new Document(
            1,
            (int) stages.stream().filter(each -> each.status() == Status.PASSED).count(),
            stages.size(),
            feedback.current().map(StageFeedback::id).orElse(null),
            stages.stream().map(JsonReport::stage).toList()));
  }

  /** The second # is spelled out where a CI service would take {@code ##[} for a command. */
  static String json(Object document) {
    return GSON.toJson(document).replace("##[", "#\\u0023[") + "\n";
  }

  private static StageJson stage(StageFeedback each) {
    return new StageJson(
        each.stage().number(),
        each.id(),
        each.stage().track(),
        each.status().label(),
        each.skipped(),
        each.message(),
        each.cause(),
        Stage.path(each.place().file()),
        each.place().line(),
        each.pinpointed(),
        each.remarks().stream()
            .map(remark -> new RemarkJson(remark.id(), remark.place().line(), remark.text()))
            .toList());
  }
}

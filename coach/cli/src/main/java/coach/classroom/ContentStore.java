package coach.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Course;
import coach.course.Stage;
import coach.grade.Attempt;
import coach.intake.HandedIn;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Data that a results folder keeps under names which come from content, as packed JSON. */
record ContentStore(ResultsFolder folder, Gson json) {
  static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  /** A stage is kept by its id. What names one that has gone reads as damaged. */
  ContentStore(Course course, ResultsFolder folder) {
    this(
        folder,
        GSON.newBuilder()
            .registerTypeAdapter(
                Stage.class,
                (JsonSerializer<Stage>) (stage, type, context) -> new JsonPrimitive(stage.id()))
            .registerTypeAdapter(
                Stage.class,
                (JsonDeserializer<Stage>)
                    (id, type, context) ->
                        course.withElectives().stream()
                            .filter(stage -> stage.id().equals(id.getAsString()))
                            .findFirst()
                            .orElseThrow(() -> new JsonParseException("No such stage")))
            .create());
  }

  static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 20);
    } catch (NoSuchAlgorithmException everyJdkHasIt) {
      throw new IllegalStateException(everyJdkHasIt);
    }
  }

  /** Keeps an attempt's files, and gives the name to ask for them by. */
  String keep(HandedIn files) {
    String text = GSON.toJson(files);
    String name = digest(text);
    writeJson("attempts/" + name, text);
    return name;
  }

  HandedIn filesOf(Attempt attempt) {
    return HandedIn.ofAll(
        attempt.contents().stream()
            .map(
                name ->
                    read("attempts/" + name, HandedIn.class)
                        .orElseGet(
                            () ->
                                HandedIn.unreadable(
                                    "The results folder has lost the files of this attempt: merge them again.")))
            .toList());
  }

  /** Empty if it is not there, or is damaged. */
  <T> Optional<T> read(String name, Class<T> type) {
    try {
      byte[] packed = folder.stored(name + ".json.gz").orElse(null);
      if (packed == null) {
        return Optional.empty();
      }
      try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
        return Optional.ofNullable(json.fromJson(new String(in.readAllBytes(), UTF_8), type));
      }
    } catch (IOException | JsonParseException damaged) {
      return Optional.empty();
    }
  }

  void write(String name, Object data) {
    writeJson(name, json.toJson(data));
  }

  private void writeJson(String name, String text) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try {
      try (OutputStream out = new GZIPOutputStream(packed)) {
        out.write(text.getBytes(UTF_8));
      }
      folder.store(name + ".json.gz", packed.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package coach.report;

import static java.util.stream.Collectors.toSet;

import coach.course.Resources;
import coach.course.Stage;
import coach.grade.Checked;
import coach.grade.Deadline;
import coach.grade.Decisions;
import coach.grade.Scheme;
import coach.grade.Score;
import coach.grade.Scoring;
import coach.grade.Span;
import coach.grade.StageFeedback;
import coach.grade.Student;
import coach.grade.WorkFeedback;
import coach.intake.Label;
import coach.intake.Lms;
import coach.result.Place;
import coach.result.Status;
import coach.screen.Escape;
import coach.source.Lexer;
import coach.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;

/** Reads a results folder that has only its public files, as version 1.0 wrote it. */
final class FirstFormat {
  private record Sender(Lms lms, Label label) {}

  private final Path folder;
  private final List<List<String>> rows;
  private final List<Stage> stages;
  private final List<String> folders = new ArrayList<>();
  private final Map<String, Sender> senders = new HashMap<>();

  FirstFormat(Path folder, List<List<String>> grades, List<Stage> stages) throws IOException {
    this.folder = folder;
    this.stages = stages;
    rows = grades.subList(1, grades.size());
    FolderNames names = new FolderNames(Map.of());
    rows.forEach(row -> folders.add(names.of(row.get(0))));
    if (Files.exists(folder.resolve(FeedbackZip.NAME))) {
      try (ZipFile zip = new ZipFile(folder.resolve(FeedbackZip.NAME).toFile())) {
        zip.stream().forEach(file -> readSender(file.getName()));
      }
    }
  }

  /** The LMS's ids were kept only in the names of the files in feedback.zip. */
  private void readSender(String fileName) {
    for (Lms lms : List.of(Lms.MOODLE, Lms.BRIGHTSPACE, Lms.CANVAS)) {
      Label label = lms.label(fileName).orElse(null);
      if (label != null) {
        String name = Escape.line(Normalizer.normalize(label.name(), Normalizer.Form.NFC));
        senders.put(name, new Sender(lms, label));
        senders.put(name + " (" + label.id() + ")", new Sender(lms, label));
        return;
      }
    }
  }

  List<Supplier<Saved>> students() {
    return IntStream.range(0, rows.size()).<Supplier<Saved>>mapToObj(i -> () -> saved(i)).toList();
  }

  /** Whether this scheme gives everyone the points that they have. */
  boolean fits(Scheme scheme) {
    Scoring scoring = new Scoring(scheme, Deadline.NONE, scheme.max());
    for (int i = 0; i < rows.size(); i++) {
      Score score = scoring.of(saved(i).work(), Decisions.NONE);
      List<String> row = rows.get(i);
      List<String> points =
          stages.stream().map(each -> GradesFile.number(score.points().get(each))).toList();
      if (!row.get(2).equals(GradesFile.number(scheme.max()))
          || !row.subList(GradesFile.FIRST_COLUMNS.size(), row.size()).equals(points)) {
        return false;
      }
    }
    return true;
  }

  private Saved saved(int index) {
    List<String> row = rows.get(index);
    String name = row.get(0);
    Sender sender = senders.getOrDefault(name, new Sender(Lms.FOLDERS, Label.of(name, name)));
    Sources sources = sources(folder.resolve("sources/" + folders.get(index)));
    Path result = folder.resolve("students/" + folders.get(index) + "/result.json");
    List<JsonReport.StageJson> judged =
        row.get(1).isEmpty()
            ? List.of()
            : Saved.GSON.fromJson(EarlierResults.text(result), JsonReport.Document.class).stages();
    WorkFeedback feedback =
        new WorkFeedback(
            judged.stream().map(each -> stage(each, sources)).toList(),
            row.get(3).isEmpty() ? List.of() : List.of(row.get(3)),
            sources,
            Map.of(),
            sources.files().isEmpty()
                ? stages.stream().map(Stage::file).collect(toSet())
                : Set.of());
    return new Saved(
        new Student(name, sender.lms(), sender.label()),
        folders.get(index),
        new Checked(name, row.get(5), row.get(4), feedback),
        "",
        1,
        List.of(),
        true);
  }

  private static StageFeedback stage(JsonReport.StageJson json, Sources sources) {
    Place place = new Place(json.file().replace(Stage.SOURCE_ROOT, ""), json.line());
    Optional<Span> member =
        Span.around(Span.members(Lexer.code(sources.text(place.file()).orElse(""))), place.line());
    Status status = Status.valueOf(json.status().toUpperCase(Locale.ROOT));
    String cause = json.diagnosis();
    return new StageFeedback(
        json.id(),
        status,
        json.skipped(),
        json.message(),
        cause,
        place,
        false,
        member.map(Span::firstLine).orElse(0),
        member.map(Span::lastLine).orElse(0),
        "",
        "",
        List.of(),
        status != Status.FAILED || cause == null
            ? null
            : new StageFeedback.Mistake(json.id() + cause, cause, null, ""));
  }

  private static Sources sources(Path root) {
    Map<String, String> files = new HashMap<>();
    try {
      for (String file : Files.isDirectory(root) ? Resources.filesUnder(root) : List.<String>of()) {
        files.put(file, Files.readString(root.resolve(file)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Sources(files);
  }
}

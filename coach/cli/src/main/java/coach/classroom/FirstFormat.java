package coach.classroom;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.grade.Attempt;
import coach.grade.PointScheme;
import coach.intake.Author;
import coach.intake.Lms;
import coach.intake.Receipt;
import coach.report.FeedbackZip;
import coach.report.FilledGradebook;
import coach.report.FolderNames;
import coach.report.GradesFile;
import coach.screen.Escape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Migrates a results folder of format 1, which has only its public files. */
final class FirstFormat {
  private record Result(List<Judged> stages) {}

  private record Judged(String status, boolean skipped) {}

  private final Path folder;
  private final List<List<String>> rows;
  private final List<Stage> stages;
  private final List<String> folders;

  FirstFormat(Course course, Path folder) throws IOException {
    this.folder = folder;
    List<List<String>> grades = GradesFile.read(folder.resolve(GradesFile.NAME));
    stages =
        grades.get(0).stream().skip(GradesFile.FIRST_COLUMNS.size()).map(course::find).toList();
    rows = grades.subList(1, grades.size());
    folders = rows.stream().map(row -> row.get(0)).map(new FolderNames()::of).toList();
  }

  StoredClass migrated(ContentStore store) throws IOException {
    Map<String, Receipt> receipts = receipts();
    List<Attempt> attempts = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      List<String> row = rows.get(i);
      Receipt receipt = receipts.getOrDefault(row.get(0), Receipt.of(Author.named(row.get(0))));
      attempts.add(
          SecondFormat.attempt(
              receipt.at(row.get(5)).late(row.get(4)),
              sources(folder.resolve("sources/" + folders.get(i))),
              row.get(3),
              1,
              store));
    }
    return new StoredClass(
        new Assignment(
            stages.get(0).course(), "", "?", stages, Map.of(), null, null, null, null, false),
        new StoredClass.Options(0, false, "", false),
        attempts,
        null,
        StoredClass.ifThere(folder.resolve(FilledGradebook.NAME)));
  }

  /** The LMS's ids were kept only in the names of the files in feedback.zip. */
  private Map<String, Receipt> receipts() throws IOException {
    Map<String, Receipt> byName = new HashMap<>();
    if (Files.exists(folder.resolve(FeedbackZip.NAME))) {
      try (ZipFile zip = new ZipFile(folder.resolve(FeedbackZip.NAME).toFile())) {
        zip.stream()
            .flatMap(
                file ->
                    Stream.of(Lms.MOODLE, Lms.BRIGHTSPACE, Lms.CANVAS)
                        .flatMap(lms -> lms.receipt(file.getName()).stream())
                        .limit(1))
            .forEach(
                receipt -> {
                  String name =
                      Escape.line(
                          Normalizer.normalize(receipt.author().name(), Normalizer.Form.NFC));
                  byName.put(name, receipt);
                  byName.put(name + " (" + receipt.author().id() + ")", receipt);
                });
      }
    }
    return byName;
  }

  private static Sources sources(Path root) throws IOException {
    Map<String, String> files = new HashMap<>();
    for (String file : Files.isDirectory(root) ? Resources.filesUnder(root) : List.<String>of()) {
      files.put(file, Files.readString(root.resolve(file)));
    }
    return new Sources(files);
  }

  /**
   * The folder does not record its points, so a merge that forgot them would change every score.
   */
  void mustFit(PointScheme scheme) throws IOException {
    for (int i = 0; i < rows.size(); i++) {
      Path result = folder.resolve("students/" + folders.get(i) + "/result.json");
      List<Judged> judged =
          rows.get(i).get(1).isEmpty()
              ? List.of()
              : ContentStore.GSON.fromJson(Files.readString(result), Result.class).stages();
      List<String> points = new ArrayList<>();
      for (Judged each : judged) {
        boolean earns =
            !each.skipped() && each.status().matches(scheme.strict() ? "passed" : "passed|carried");
        points.add(
            earns ? GradesFile.number(scheme.worth(List.of(stages.get(points.size())))) : "0");
      }
      int first = GradesFile.FIRST_COLUMNS.size();
      if (!scheme.stages().equals(stages)
          || !rows.get(i).get(2).equals(GradesFile.number(scheme.max()))
          || !rows.get(i).subList(first, first + points.size()).equals(points)) {
        throw new BadInput(
            "The class in "
                + folder
                + " was graded on the stages "
                + Choice.listing(stages)
                + ", and does not record its --points, --out-of or --strict. Give the same as then for this merge. Later ones may change them.");
      }
    }
  }
}

package coach.bench;

import coach.course.Bundle;
import coach.course.Sources;
import coach.course.Stage;
import coach.project.Programs;
import coach.proof.Run;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** Watch mode and grading, on the whole programs of the catalogue and their planted mistakes. */
record ProjectBenchmark(Benchmark benchmark) {
  private static final List<Variant> MISTAKES = Variant.in("project/mistakes");

  void run() throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    for (Stage stage : Trials.COURSE.track("project")) {
      seconds.addAll(saves(stage));
    }
    benchmark.report("Project, from a save to its verdict", seconds);
    benchmark.report("Project, the slowest of those", List.of(Collections.max(seconds)));
    grade();
  }

  /** Each of the stage's mistakes is made, and then put right. */
  private List<Double> saves(Stage stage) throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    Path folder = new Workspace(Trials.COURSE, benchmark.project()).file(Programs.FOLDER);
    try (Watching watch = new Watching(benchmark.project(), "--stage", stage.id())) {
      for (Variant mistake : MISTAKES.stream().filter(it -> it.stages().contains(stage)).toList()) {
        String file = Programs.FOLDER + mistake.value("file").orElseThrow();
        Sources right = Programs.named(mistake.value("program").orElseThrow());
        FileUtils.deleteDirectory(folder.toFile());
        Run.save(right, benchmark.project());
        seconds.add(
            watch.readAndSave(Programs.with(mistake), file, "The shortest", "goes wrong here"));
        seconds.add(watch.readAndSave(own(right, seconds.size()), file, "passes"));
      }
    }
    FileUtils.deleteDirectory(folder.toFile());
    return seconds;
  }

  /** So that nothing is known of it from an earlier verdict. */
  private static Sources own(Sources sources, int number) {
    Map<String, String> files =
        new HashMap<>(sources.where(file -> file.startsWith(Programs.FOLDER)).files());
    files.replaceAll(
        (file, text) ->
            text.replaceFirst("}\\s*$", "static int own() { return " + number + "; } }\n"));
    return new Sources(files);
  }

  /** A third of the class have a mistake, and each has another. */
  private void grade() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(benchmark.project(), "project");
    List<String> programs = Programs.forTheUsualGame();
    int count = 3 * MISTAKES.size();
    for (int student = 0; student < count; student++) {
      Sources sources =
          MadeUpClass.isWrong(student)
              ? Programs.with(MISTAKES.get(student / 3))
              : Programs.named(programs.get(student % programs.size()));
      Bundle.ofTexts(own(sources, student).files()).writeTo(folder.resolve("class/s" + student));
    }
    new GradingBenchmark(benchmark)
        .time(
            folder,
            "Project, grading " + count + ", each",
            count,
            count,
            "class --track project --out full");
  }
}

package coach.verify;

import coach.check.Thrown;
import coach.course.Course;
import coach.course.DataFile;
import coach.course.Lexer;
import coach.course.Places;
import coach.course.Stage;
import coach.history.LearnerFile;
import coach.prepare.OldLayout;
import coach.prepare.Problems;
import coach.source.Outline;
import coach.workspace.AuthorsWorkbook;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What is to be said of a course's folder as a whole. */
public record FolderProof(Course course, Path root) {
  /** Files that look like part of the course, and are not read. */
  public List<String> problems() throws IOException {
    Problems problems = new Problems();
    OldLayout.addMoves(root, problems);
    for (String name : course.files().files().keySet()) {
      if (name.matches("features/.*\\.feature") && !Course.LESSON.matcher(name).matches()) {
        problems.add(
            name,
            0,
            "This is not read as a lesson. One is named as in features/loops/07-sum-of-digits.feature, in small letters.");
      } else if (name.startsWith(Places.HINTS)
          && course.withElectives().stream()
              .noneMatch(stage -> name.equals(Places.HINTS + stage.id() + ".txt"))) {
        problems.add(
            name,
            0,
            "This is not read, since it is not named after a stage's id, as "
                + course.withElectives().get(0).id()
                + ".txt would be.");
      }
    }
    for (Stage stage : course.withElectives()) {
      String file = Places.HINTS + stage.id() + ".txt";
      DataFile own = DataFile.parse(course.text(file));
      if (own.value("owns").isPresent() || own.value("class").isPresent()) {
        problems.add(
            file,
            1,
            "Its class: and owns: lines are not read, since the reference says that. Delete them.");
      } else if (!course.text(file).isBlank()
          && own.texts().isEmpty()
          && course.text(file).lines().anyMatch(line -> !line.matches("|[a-z ]+:.*"))) {
        problems.add(file, 1, "This has no hint. Put a line of --- above each.");
      }
      own.values("with").stream()
          .filter(
              id ->
                  stage.partners().stream()
                      .noneMatch(it -> it.id().equals(id) && it.file().equals(stage.file())))
          .forEach(
              id ->
                  problems.add(
                      file,
                      1,
                      "with: must name the id of another stage in the same class, and "
                          + id
                          + " is none."));
    }
    return problems.all();
  }

  /**
   * Writes the starters and the workbook, wherever no work would be lost. Says what it did, and did
   * not.
   */
  public List<String> renewStarters() throws IOException {
    List<String> said = new ArrayList<>();
    for (Map.Entry<String, String> starter : course.starters().files().entrySet()) {
      LearnerFile file = LearnerFile.read(root, Stage.path(starter.getKey()));
      if (file.text().replace("\r\n", "\n").equals(starter.getValue())) {
        continue;
      }
      Optional<Outline> outline = Outline.of(course, starter.getKey(), file.text());
      if (file.text().isBlank()
          || course.stagesIn(starter.getKey()).isEmpty()
          || outline.filter(it -> holdsNoWork(it, starter.getValue())).isPresent()) {
        file.replace(starter.getValue(), "verify");
        said.add("Wrote the starter " + Stage.path(starter.getKey()));
      } else {
        said.add("Left " + Stage.path(starter.getKey()) + " alone: it is not the starter.");
      }
    }
    for (Map.Entry<String, String> file :
        new Workspace(course, root).sources().main().files().entrySet()) {
      if (course.starters().text(file.getKey()).isEmpty()
          && file.getValue().contains(Thrown.TODO)) {
        said.add("No stage has " + Stage.path(file.getKey()) + " any more, so you can delete it.");
      }
    }
    new AuthorsWorkbook(course, root).renew().ifPresent(said::add);
    return said;
  }

  private static boolean holdsNoWork(Outline outline, String starter) {
    String given = Lexer.gist(starter);
    return outline.members().stream()
        .map(member -> Lexer.gist(member.in(outline.text())))
        .allMatch(
            code ->
                given.contains(code)
                    || code.replaceFirst("^[^{]*", "")
                        .equals(
                            Lexer.gist(
                                "{ throw new UnsupportedOperationException(\""
                                    + Thrown.TODO
                                    + "\"); }")));
  }
}

package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Course;
import coach.course.Disk;
import coach.course.Resources;
import coach.course.Stage;
import coach.prepare.Preparation;
import coach.prepare.SettingsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Writes a course of its own, with three example stages, and all of the engine. */
public record NewCourse(Path root, String packageName) {
  static final String TEMPLATE = "coach/new-course";

  public void write() throws IOException {
    SettingsFile.packageName(packageName);
    NewWorkspace.mustBeFree(root);
    if (Resources.bytes(TEMPLATE + "/course.yml").isEmpty()) {
      throw new BadInput(
          "kata new is not available here, because this copy was handed out without the answers.");
    }
    Map<String, String> texts = new HashMap<>();
    for (String name : Resources.list(TEMPLATE)) {
      // Java files end in .txt there, so that no compiler takes them for its own.
      texts.put(
          name.replace("PACKAGE", packageName.replace('.', '/')).replace(".java.txt", ".java"),
          Resources.text(TEMPLATE + "/" + name).replace("PACKAGE", packageName));
    }
    Bundle frame = Packed.frame().where(name -> !name.endsWith(".ipynb"));
    String pom =
        frame
            .text("pom.xml")
            .orElseThrow()
            .replaceFirst("(?s)\n *<!-- For \\.ci/run\\..*?</profile>\n", "");

    NewWorkspace.write(
        frame
            .with("pom.xml", pom)
            .with(Packed.engine(true))
            .with(Packed.forAuthors())
            .with(Bundle.ofTexts(texts)),
        root);
    Course course = Preparation.of(root);
    Bundle.ofTexts(course.starters().files()).in(Stage.SOURCE_ROOT).writeTo(root);
    Disk.write(root.resolve(CourseFiles.WORKBOOK), Workbook.json(course));
    Cells cells = Cells.parse(Workbook.json(course).getBytes(UTF_8));
    Disk.write(root.resolve(Written.FILE), Written.NOTHING.withCells(cells).text());
  }
}

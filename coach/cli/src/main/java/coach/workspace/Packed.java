package coach.workspace;

import static java.util.stream.Collectors.toMap;

import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Course;
import coach.course.Disk;
import coach.course.Places;
import coach.course.Resources;
import coach.course.Text;
import coach.judge.Prepared;
import coach.launch.KataJar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What {@code kata.jar} holds besides the engine. A step of Maven's build puts it there. */
public final class Packed {
  private static final String COURSE = "course.dat";
  private static final String FRAME = "frame.dat";

  /** The names of the course's own classes and resources, which the jar has among the engine's. */
  private static final String COURSES_CODE = Places.MADE + "code.txt";

  /** The guide and the CI jobs that a new course comes with. */
  private static final String FOR_AUTHORS = "docs/";

  private static final List<String> FRAME_FILES =
      List.of(
          "pom.xml",
          "coach/checks/pom.xml",
          "coach/cli/pom.xml",
          "course/pom.xml",
          "coach/checks/src/main/java/coach/launch");

  private Packed() {}

  /** Takes the course's folder, and the folder that becomes the jar. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]).normalize();
    String stamp = new KataJar(folder).stamp();
    try {
      Disk.write(Path.of(args[1], COURSE), Prepared.in(folder).files().packed());
    } catch (BadInput e) {
      System.err.println(Text.safe(String.valueOf(e.getMessage())));
      System.exit(KataJar.COURSE_AT_FAULT);
    }
    String code =
        String.join(
            "\n",
            Bundle.read(folder, List.of("course/target/classes"))
                .under("course/target/classes/")
                .files()
                .keySet());
    Bundle frame =
        Bundle.read(
            folder, Stream.concat(FRAME_FILES.stream(), KataJar.HANDED_OUT.stream()).toList());
    Disk.write(
        Path.of(args[1], FRAME),
        frame
            .where(
                name -> !name.equals(CourseFiles.WORKBOOK) && !name.equals(".vscode/launch.json"))
            .with(COURSES_CODE, code)
            .packed());
    Disk.write(Path.of(args[1], KataJar.STAMP), stamp);
  }

  /** The course that this program was built with. */
  public static Course course() {
    return new Course(read(COURSE));
  }

  /** All that a workspace has around its course: the build, the scripts and the notebooks. */
  public static Bundle frame() {
    return read(FRAME).where(name -> !name.equals(COURSES_CODE) && !name.startsWith(FOR_AUTHORS));
  }

  static Bundle forAuthors() {
    return read(FRAME).where(name -> name.startsWith(FOR_AUTHORS));
  }

  /**
   * As class files, where a workspace's build will find them. A new course's examples have answers.
   */
  static Bundle engine(boolean withAnswers) {
    Set<String> others = coursesCode().under("course/src/main/resources/").files().keySet();
    return resources(
            Resources.list("coach").stream()
                .map(name -> "coach/" + name)
                .filter(name -> withAnswers || !name.startsWith(NewCourse.TEMPLATE))
                .filter(
                    name ->
                        !others.contains(name)
                            && !name.startsWith("coach/launch/"))) // That goes as source.
        .in("coach/checks/src/main/resources/");
  }

  /** The same for the course's plugins, whose sources would give answers away. */
  static Bundle coursesCode() {
    return resources(read(FRAME).text(COURSES_CODE).orElseThrow().lines())
        .in("course/src/main/resources/");
  }

  private static Bundle resources(Stream<String> names) {
    return new Bundle(
        names.collect(toMap(name -> name, name -> Resources.bytes(name).orElseThrow())));
  }

  private static Bundle read(String name) {
    try {
      return Bundle.unpacked(Resources.bytes(name).orElseThrow());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

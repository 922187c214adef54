package coach.classroom;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Places;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.grade.StageFeedback;
import coach.result.Status;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/**
 * Tells whether a verdict would still be the same, by the files of this program that it rests on.
 */
final class CourseDigest {
  /** What is handed out or written, and judges nothing. */
  private static final Pattern BYSTANDER =
      Pattern.compile(
          "built-from\\.txt|\\w+\\.dat|META-INF/.*|coach/(cli|classroom|gradebook|intake|new-course|notebook|report|verify|watch|workspace)/.*"
              + "|features/[^/]*|\\.kata/.*|exercises/.*|solutions/src/second/.*|course/(shell/.*|notebook/.*|tracks/.*|[^/]*\\.md)");

  private final String shared;
  private final String answers;
  private final Map<Stage, String> own = new HashMap<>();

  /** Takes a checksum of each of the program's files, by its name. */
  CourseDigest(Course course, Map<String, Long> checksums) {
    Map<String, Long> rest = new TreeMap<>(checksums);
    rest.keySet().removeIf(BYSTANDER.asMatchPredicate());
    for (Stage stage : course.withElectives()) {
      String test = Places.TEST_CLASSES + stage.testClass().replace('.', '/');
      List<String> starts =
          List.of(
              test + ".",
              test + "$",
              test.replaceFirst("Test$", "Lesson."),
              stage.lessonFile(),
              Places.HINTS + stage.id() + ".",
              Places.ANSWERS + stage.id() + "/");
      own.put(
          stage,
          takeOut(
              rest,
              name ->
                  name.equals(Places.MEMBERS + stage.id())
                      || starts.stream().anyMatch(name::startsWith)));
    }
    answers = takeOut(rest, name -> name.startsWith("solutions/"));
    shared = takeOut(rest, name -> true);
  }

  private static String takeOut(Map<String, Long> files, Predicate<String> isWanted) {
    List<String> names = files.keySet().stream().filter(isWanted).toList();
    return ContentStore.digest(
        names.stream().map(name -> name + " " + files.remove(name)).collect(joining("\n")));
  }

  /** Of this program, when it judges this course. */
  static CourseDigest of(Course course) {
    Map<String, Long> checksums = new HashMap<>(ThisProgram.CHECKSUMS);
    course
        .files()
        .files()
        .forEach(
            (name, bytes) -> {
              CRC32 sum = new CRC32();
              sum.update(bytes);
              checksums.put(name, sum.getValue());
            });
    return new CourseDigest(course, checksums);
  }

  /** What every verdict rests on. */
  String shared() {
    return shared;
  }

  /**
   * A pass rests on the stage's own checks. Any other verdict may have been carried, and so also
   * rests on the answers, and on the checks of each stage that these sources can call.
   */
  String of(StageFeedback verdict, Sources sources) {
    Stage stage = verdict.stage();
    if (verdict.status() == Status.PASSED || verdict.status() == Status.TODO) {
      return requireNonNull(own.get(stage));
    }
    Set<String> inReach = stage.course().completed(sources).neededFor(stage).files().keySet();
    return ContentStore.digest(
        stage.course().withElectives().stream()
            .filter(each -> each.equals(stage) || inReach.contains(each.file()))
            .map(own::get)
            .collect(joining("", answers, "")));
  }

  /** A class of its own, so that the files are read once, and only for grading. */
  private static final class ThisProgram {
    static final Map<String, Long> CHECKSUMS = checksums();

    private static Map<String, Long> checksums() {
      Map<String, Long> checksums = new HashMap<>();
      try {
        for (String entry : Engine.classPath().split(File.pathSeparator, -1)) {
          Path place = Path.of(entry);
          if (Files.isRegularFile(place)) {
            try (ZipFile jar = new ZipFile(entry)) {
              jar.stream().forEach(file -> checksums.put(file.getName(), file.getCrc()));
            }
          } else if (Files.isDirectory(place) && !entry.isEmpty()) {
            for (String name : Resources.filesUnder(place)) {
              checksums.put(name, FileUtils.checksumCRC32(place.resolve(name).toFile()));
            }
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return checksums;
    }
  }
}

package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Course;
import coach.course.Disk;
import coach.course.Places;
import coach.course.SavedText;
import coach.course.Sources;
import coach.course.Stage;
import coach.history.LearnerFile;
import coach.source.Outline;
import coach.source.Swap;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;

/** What an update would do to a workspace. Working that out changes nothing. */
final class Changes {
  /** The course gives these, but people make them their own, and nothing depends on them. */
  private static final String MAY_BE_THEIRS =
      "README\\.md|\\.git(ignore|attributes)|\\.(binder|vscode|devcontainer|github)/.*|notebooks/.*\\.ipynb";

  private static final String THE_LEARNERS =
      "exercises/src/main/.*|exercises/src/test/\\w+/mine/.*|notebooks/workbook\\.ipynb";

  private static final List<String> ALL_THE_COURSES =
      List.of(
          "coach/checks/src",
          "coach/cli/src",
          "coach/second",
          "coach/stages",
          "coach/starters",
          "coach/testing",
          "course/src",
          "course/stages",
          "course/testing",
          "solutions/src");

  /** What {@link Disk} leaves, if it is killed. */
  private static final String HALF_WRITTEN = ".*/\\.[0-9a-f-]{36}\\.tmp";

  final Map<String, byte[]> toWrite = new TreeMap<>();
  final Set<String> toRemove = new TreeSet<>();

  /** Files that someone has changed, and that are left as they are. */
  final Set<String> kept = new TreeSet<>();

  /** Lessons and tests that someone has changed or added, and that must give way. */
  final Set<String> displaced = new TreeSet<>();

  /** Stages that were written in coach/starters. */
  final Set<String> moved = new LinkedHashSet<>();

  /** Stages that the workspace did not have. */
  final List<Stage> added = new ArrayList<>();

  /** Each file that is to be written or removed, as it was when that was decided. */
  private final Map<String, LearnerFile> read = new HashMap<>();

  private final Path root;
  private final Written written;
  private final Course course;

  Changes(Path root, Written written, CourseFiles files) throws IOException {
    this.course = files.course();
    this.root = root;
    this.written = written;
    for (Map.Entry<String, byte[]> file : files.own().entrySet()) {
      if (differs(file.getKey(), file.getValue()) && mayGo(file.getKey())) {
        toWrite.put(file.getKey(), file.getValue());
      }
    }
    for (String name : theCourses()) {
      // A handout has no answers to offer, so those that are there stay.
      if (!files.own().containsKey(name)
          && (course.hasAnswers() || !CourseFiles.isAnswer(name))
          && mayGo(name)) {
        toRemove.add(name);
      }
    }
    for (Map.Entry<String, byte[]> file : files.starters().entrySet()) {
      if (!Files.exists(root.resolve(file.getKey()), LinkOption.NOFOLLOW_LINKS)) {
        toWrite.put(file.getKey(), file.getValue());
      } else if (file.getKey().equals(CourseFiles.WORKBOOK)) {
        renewWorkbook(file.getValue());
      }
    }
    course.withElectives().stream()
        .filter(stage -> !Files.exists(root.resolve(stage.lessonFile())))
        .forEach(added::add);
    for (Map.Entry<String, String> file : course.starters().files().entrySet()) {
      if (Files.isRegularFile(root.resolve("coach/starters/" + file.getKey()))) {
        rescueFromStarters(file.getKey(), file.getValue().getBytes(UTF_8));
      }
      addNewMembers(file.getKey());
    }
  }

  /** A new stage may have its members in a file that the learner has already. */
  private void addNewMembers(String file) throws IOException {
    String name = Stage.path(file);
    Outline own =
        toWrite.containsKey(name) ? null : Outline.of(course, file, file(name).text()).orElse(null);
    List<Stage> lacking =
        added.stream()
            .filter(
                stage -> own != null && stage.file().equals(file) && own.ownedBy(stage).isEmpty())
            .toList();
    if (own != null && !lacking.isEmpty()) {
      String text =
          Swap.of(new Sources(Map.of(file, own.text())), course.starters(), lacking)
              .text(file)
              .orElseThrow();
      toWrite.put(name, SavedText.of(file(name).bytes()).encode(text));
    }
  }

  boolean differs(String name, byte[] bytes) throws IOException {
    return !Files.isRegularFile(root.resolve(name)) || !Arrays.equals(file(name).bytes(), bytes);
  }

  LearnerFile file(String name) throws IOException {
    LearnerFile file = read.get(name);
    if (file == null) {
      file = LearnerFile.read(root, name);
      read.put(name, file);
    }
    return file;
  }

  /** Whether anyone but the course may have written what is there. */
  boolean mayHoldWork(String name) throws IOException {
    return Files.isRegularFile(root.resolve(name))
        && !name.endsWith(".class")
        && !written.has(name, file(name).bytes());
  }

  /**
   * Earlier releases had spare starters, in which some learners wrote. Their stages go to where
   * they count.
   */
  private void rescueFromStarters(String file, byte[] starter) throws IOException {
    String name = Stage.path(file);
    Sources spare = new Sources(Map.of(file, file("coach/starters/" + file).text()));
    String own = Files.exists(root.resolve(name)) ? file(name).text() : new String(starter, UTF_8);
    Sources sources = new Sources(Map.of(file, own));
    if (Outline.of(course, file, spare.text(file).orElseThrow()).isEmpty()
        || Outline.of(course, file, own).isEmpty()) {
      displaced.add("coach/starters/" + file);
      return;
    }
    for (Stage stage : course.stagesIn(file).stream().toList()) {
      StageCell cell = StageCell.in(spare, stage).filter(StageCell::isBegun).orElse(null);
      if (cell != null && StageCell.in(sources, stage).filter(StageCell::isBegun).isEmpty()) {
        sources = cell.into(sources);
        moved.add(stage.mention());
        toWrite.put(
            name, SavedText.of(file(name).bytes()).encode(sources.text(file).orElseThrow()));
      } else if (cell != null) {
        displaced.add("coach/starters/" + file);
      }
    }
  }

  private boolean mayGo(String name) throws IOException {
    if (!mayHoldWork(name)) {
      return true;
    } else if (name.matches(MAY_BE_THEIRS)) {
      kept.add(name);
      return false;
    } else if (name.matches("(features|exercises)/.*")) {
      displaced.add(name);
    }
    return true;
  }

  /** The files there that an earlier course left. */
  private Set<String> theCourses() throws IOException {
    Set<String> names = new TreeSet<>(CourseFiles.found(root, ALL_THE_COURSES));
    names.addAll(written.names());
    for (String name : CourseFiles.found(root, List.of("features", "exercises/src/test"))) {
      Matcher lesson = Course.LESSON.matcher(name);
      if (name.matches(HALF_WRITTEN)) {
        toRemove.add(name);
      } else if (lesson.matches()) { // Whoever wrote it, it would be read as a stage.

        names.add(name);
        names.add(
            Places.TESTS
                + course.packageName().replace('.', '/')
                + "/"
                + lesson.group(1).replace("-", "")
                + "/"
                + Stage.capitalised(lesson.group(3))
                + "Test.java");
      }
    }
    names.removeIf(name -> name.matches(THE_LEARNERS) || !Files.isRegularFile(root.resolve(name)));
    return names;
  }

  private void renewWorkbook(byte[] fresh) throws IOException {
    String name = CourseFiles.WORKBOOK;
    try {
      Cells theirs = Cells.parse(file(name).bytes());
      Cells renewed = theirs.renewedFrom(Cells.parse(fresh), written);
      if (!renewed.equals(theirs)) {
        toWrite.put(name, renewed.bytes());
      }
    } catch (JsonParseException unreadable) {
      kept.add(name);
    }
  }
}

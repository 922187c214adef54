package coach.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Disk;
import coach.course.Places;
import coach.course.Stage;
import coach.launch.KataJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings a workspace up to this program's course. Each file changes whole or not at all, so an
 * update that is cut short is finished by running it again.
 *
 * @param from the folder that this program was built in, if it is known
 * @param assignment a file that says what is set, if that is to change
 */
public record Update(Workspace workspace, @Nullable Path from, @Nullable Path assignment) {
  private static final int MOST_NAMED = 8;

  /** Gives what was done, in words. */
  public String run() throws IOException {
    Path root = workspace.root();
    if (!Files.isDirectory(root.resolve("exercises"))
        || !Files.isDirectory(root.resolve("coach"))) {
      throw new BadInput(
          root
              + " is not a kata's folder, which holds exercises/ and coach/. Nothing was changed.");
    } else if (isOfAnotherCourse()) {
      return engineOnly();
    }
    Assignment set =
        assignment == null
            ? Assignment.none(workspace.course())
            : Assignment.read(workspace.course(), assignment);
    CourseFiles course = files(set);
    Written before = Written.in(workspace.course(), root);
    Changes changes = new Changes(root, before, course);
    if (assignment != null && changes.differs(Assignment.FILE, course.fitted(set, assignment))) {
      changes.toWrite.put(Assignment.FILE, course.fitted(set, assignment));
    }
    Path underWay = workspace.own("updating");
    if (changes.toWrite.isEmpty() && changes.toRemove.isEmpty() && !Files.exists(underWay)) {
      return root + " is up to date.";
    }
    workspace.history().keep(workspace.sources());
    Disk.write(underWay, "");
    Disk.write(root.resolve(Written.FILE), before.and(Written.of(course)).text());
    apply(changes);
    Disk.write(root.resolve(Written.FILE), Written.of(course).text());
    Files.delete(underWay);
    return report(changes);
  }

  /** A workspace from before course.yml has a folder of tests that is named after its package. */
  private boolean isOfAnotherCourse() throws IOException {
    String theirs = new KataJar(workspace.root()).packageName();
    String ours = workspace.course().packageName();
    return theirs.isEmpty()
        ? !Files.isDirectory(workspace.root().resolve(Places.TESTS + ours.replace('.', '/')))
        : !theirs.equals(ours);
  }

  /** Another course takes this engine, and keeps all that is its own. */
  private String engineOnly() throws IOException {
    Path root = workspace.root();
    if (!Files.exists(root.resolve(Places.SETTINGS)) || CourseFiles.isProject(root)) {
      throw new BadInput(
          root
              + " is of another course, so nothing was changed. Update it from a newer copy of that course.");
    }
    Bundle engine =
        Packed.engine(Files.exists(root.resolve(Places.REFERENCE)))
            .with(Packed.frame().where(name -> name.matches("coach/.*|kata(\\.cmd)?")));
    Disk.write(workspace.own("updating"), "");
    for (String name : CourseFiles.found(root, List.of("coach/checks/src"))) {
      if (!engine.has(name)) {
        Files.delete(root.resolve(name));
      }
    }
    NewWorkspace.write(engine, root);
    Files.delete(workspace.own("updating"));
    return root
        + " is another course. It now has this engine, in coach/, and nothing else was changed.";
  }

  /** A workspace stays what it is: a handout, one with the answers, or the whole project. */
  private CourseFiles files(Assignment set) throws IOException {
    Path root = workspace.root();
    Course course = set.course();
    if (!Files.exists(root.resolve("solutions/pom.xml"))
        || !Files.exists(root.resolve(Places.REFERENCE))) {
      // No stage is taken back.
      List<Stage> wanted =
          Handout.stagesFor(course, set.stages().isEmpty() ? course.withElectives() : set.stages());
      return CourseFiles.packed(
          Handout.of(
              course,
              course.withElectives().stream()
                  .filter(
                      stage ->
                          wanted.contains(stage) || Files.exists(root.resolve(stage.lessonFile())))
                  .toList()));
    } else if (!course.hasAnswers()) {
      throw new BadInput(
          root
              + " has the answers, and this handout has none to put in their place: run this from a copy that has them.");
    } else if (!CourseFiles.isProject(root)) {
      return CourseFiles.packed(course);
    } else if (from == null || !CourseFiles.isProject(from)) {
      throw new BadInput(
          root
              + " has the coach's sources, which this kata lacks: use git pull there, or run this from a newer clone.");
    }
    return CourseFiles.of(course, from);
  }

  private void apply(Changes changes) throws IOException {
    Path root = workspace.root();
    // First, since on some systems a file that is renamed only in its case is the same file.
    for (String name : changes.toRemove) {
      if (changes.mayHoldWork(name)) {
        changes.file(name).delete("update");
      } else {
        Files.delete(root.resolve(name));
      }
      File folder = root.resolve(name).toFile().getParentFile();
      while (!Files.isSymbolicLink(folder.toPath()) && folder.delete()) {
        folder = folder.getParentFile();
      }
    }
    // The learner's files first: work that is moved out of a file must be in its new place by then.
    List<String> names = new ArrayList<>(changes.toWrite.keySet());
    names.sort(Comparator.comparing(name -> !name.startsWith(Stage.SOURCE_ROOT)));
    for (String name : names) {
      byte[] fresh = requireNonNull(changes.toWrite.get(name));
      if (changes.mayHoldWork(name)) {
        changes.file(name).replace(fresh, "update");
      } else {
        Disk.write(root.resolve(name), fresh);
      }
    }
    root.resolve("kata").toFile().setExecutable(true, false);
  }

  private String report(Changes changes) {
    return workspace.root()
        + " is now up to date, and the work in it is kept."
        + ("\nFiles written: "
            + changes.toWrite.size()
            + ". Removed: "
            + changes.toRemove.size()
            + ".")
        + "\nWhat was replaced is kept in .kata/history: kata restore lists it."
        + (changes.added.isEmpty() ? "" : "\nNew stages: " + Choice.listing(changes.added) + ".")
        + named(
            "Written in coach/starters, and moved to exercises/, where they count:", changes.moved)
        + named("Left alone, because they were changed there:", changes.kept)
        + named(
            "These were changed or added there, and are now only in the history:",
            changes.displaced);
  }

  private static String named(String heading, Set<String> names) {
    String more =
        names.size() > MOST_NAMED ? "\n  and " + (names.size() - MOST_NAMED) + " more" : "";
    return names.isEmpty()
        ? ""
        : names.stream()
            .limit(MOST_NAMED)
            .collect(joining("\n  ", "\n\n" + heading + "\n  ", more));
  }
}

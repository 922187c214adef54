package coach.intake;

import coach.course.Sources;
import coach.course.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Puts a student's files where the course expects them, and their own classes beside them. */
final class Placing {
  private final List<JavaFile> handedIn;
  private final Map<String, JavaFile> placed = new TreeMap<>();
  private final Map<String, RivalFiles> copies = new TreeMap<>();

  Placing(List<JavaFile> handedIn, List<Stage> stages) {
    this.handedIn = handedIn;
    stages.stream()
        .flatMap(
            stage ->
                Repackaging.inSightOf(stage.course(), stage.file()).stream()
                    .filter(file -> stage.course().given().text(file).isEmpty()))
        .distinct()
        .forEach(file -> place(file, claimsTo(file)));
  }

  /** By their paths from the source root. */
  Map<String, JavaFile> placed() {
    return placed;
  }

  /** What there was to choose from, for each path. */
  Map<String, RivalFiles> copies() {
    return copies;
  }

  /**
   * In a workspace, a class in the folder and package of another track is one of its own. One in a
   * package that is not the course's was moved there, if the course's place is empty.
   */
  private List<JavaFile> claimsTo(String file) {
    List<JavaFile> named =
        handedIn.stream()
            .filter(each -> file.endsWith("/" + each.name() + ".java"))
            .filter(
                each ->
                    !each.course().isInAProgram(each.declaredFile())
                        || each.declaredFile().equals(file))
            .toList();
    List<JavaFile> claims =
        named.stream()
            .filter(each -> each.declaredFile().equals(file) || !each.isAt(each.declaredFile()))
            .toList();
    return claims.isEmpty()
        ? named.stream()
            .filter(each -> !Repackaging.isInCourseFolder(each.course(), each.declaredFile()))
            .toList()
        : claims;
  }

  private void place(String file, List<JavaFile> claims) {
    if (copies.containsKey(file) || claims.isEmpty()) {
      return;
    }
    RivalFiles found = RivalFiles.of(claims, file);
    copies.put(file, found);
    found
        .chosen()
        .ifPresent(
            chosen -> {
              placed.put(file, chosen);
              placeClassesUsedBy(file, chosen);
            });
  }

  /** What nothing uses, such as a student's own tests or another week's work, is left out. */
  private void placeClassesUsedBy(String file, JavaFile user) {
    Set<String> inSight = Repackaging.inSightOf(user.course(), file);
    Map<String, List<JavaFile>> used = new TreeMap<>();
    for (JavaFile each : handedIn) {
      boolean isCourse =
          JavaFile.courseFile(each.course(), each.name())
              .filter(it -> inSight.contains(it) || it.equals(each.declaredFile()))
              .isPresent();
      if (!isCourse
          && !each.name().equals(user.name())
          && !Collections.disjoint(each.types(), user.words())) {
        used.computeIfAbsent(homeOf(each, file, user), home -> new ArrayList<>()).add(each);
      }
    }
    used.forEach(this::place);
  }

  /** A class keeps a package of its own, but follows a file that it shared a wrong one with. */
  private static String homeOf(JavaFile used, String file, JavaFile user) {
    boolean hasOwnPackage =
        used.declared().matches("(?=.{1,100}$)\\w+(\\.\\w+)*")
            && !used.declared().equals(user.declared());
    return hasOwnPackage ? used.declaredFile() : Sources.folderOf(file) + used.name() + ".java";
  }
}

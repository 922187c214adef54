package coach.intake;

import coach.course.Course;
import coach.workspace.SavedNotebook;
import coach.workspace.StageCell;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what a submission holds, when no work was found where work belongs. */
final class NoWorkFound {
  private static final Pattern NOT_OPENED = Pattern.compile("(?is).*\\.(rar|zst|zipx)");

  private NoWorkFound() {}

  /** For one that has the course's files. */
  static String inStarters(Course course, HandedIn handedIn) {
    List<String> edited =
        Stream.concat(
                handedIn.texts().stream().filter(file -> !isUntouched(course, file)),
                handedIn.others().stream())
            .map(HandedIn.Item::path)
            .toList();
    return edited.isEmpty()
        ? "What was handed in is the untouched starter."
        : "No code was found for these stages. Not graded, but new or different from this version of the course: "
            + Work.some(edited)
            + ".";
  }

  /** For one that has no Java at all. */
  static String withoutJava(HandedIn handedIn, HandedInCode found) {
    List<String> others =
        Stream.concat(handedIn.others().stream().map(HandedIn.Item::path), found.others().stream())
            .toList();
    if (!found.troubles().isEmpty()) {
      return found.troubles().get(0);
    } else if (others.isEmpty()) {
      return "The submission holds no .java file of the student's.";
    }
    String advice = "";
    if (others.stream().anyMatch(NOT_OPENED.asMatchPredicate())) {
      advice = ", and that kind of archive is not opened: hand in a .zip";
    } else if (others.stream().anyMatch(name -> name.matches("(?is).*\\.(class|jar)"))) {
      advice = ", and compiled classes cannot be graded";
    }
    return "There is no .java file, only " + Work.some(others) + advice + ".";
  }

  /** A sentence on an archive that was passed over, if there is one. */
  static Optional<String> unopened(HandedIn handedIn) {
    return handedIn.others().stream()
        .filter(file -> NOT_OPENED.matcher(file.path()).matches())
        .map(file -> file.shortPath() + " is a kind of archive that is not opened: hand in a .zip.")
        .findFirst();
  }

  private static boolean isUntouched(Course course, HandedIn.Item file) {
    if (file.is(FileKind.NOTEBOOK)) {

      return SavedNotebook.of(course, file.text())
          .filter(each -> each.isForTeaching() || isFresh(each))
          .isPresent();
    }
    return course
        .testStarters()
        .text(file.inProject())
        .map(starter -> bare(starter).equals(bare(file.text())))
        .orElseGet(
            () ->
                file.is(FileKind.JAVA)
                    && JavaFile.of(course, file.path(), 0, file.text()).isStarter());
  }

  private static boolean isFresh(SavedNotebook notebook) {
    return notebook.ordinaryCells().stream()
            .allMatch(cell -> cell.isBlank() || cell.contains("setup.jsh"))
        && notebook.stageCells().stream()
            .allMatch(
                cell -> bare(cell.body()).equals(bare(StageCell.starter(cell.stage()).body())));
  }

  private static String bare(String text) {
    return text.replaceAll("\\s", "");
  }
}

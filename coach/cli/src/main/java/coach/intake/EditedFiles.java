package coach.intake;

import coach.course.BadInput;
import coach.course.Resources;
import coach.course.Stage;
import coach.intake.Unpacking.Spot;
import coach.source.SavedText;
import coach.workspace.SavedNotebook;
import coach.workspace.StageCell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Looks everywhere for signs of the student's hand, when none was found where work belongs. */
final class EditedFiles {
  /** Of these parts of a project there is no copy here to compare with. */
  private static final Pattern UNKNOWN =
      Pattern.compile("docs|README\\.md|coach/(?!starters|second|stages).*");

  private EditedFiles() {}

  /** The paths of the files that are not as the course hands them out. */
  static List<String> in(List<Upload> uploads) {
    List<String> edited = new ArrayList<>();
    try {
      Unpacking.walk(
          uploads,
          spot -> UNKNOWN.matcher(spot.inProject()).matches(),
          (file, spot) -> {
            if (isEdited(file, spot)) {
              edited.add(spot.path());
            }
          });
    } catch (BadInput overTheLimit) {
      edited.add("more files than could be compared");
    }
    return edited;
  }

  private static boolean isEdited(Entry file, Spot spot) throws IOException {
    Limit limit = file.isNotebook() ? Limit.NOTEBOOK : Limit.JAVA_FILE;
    if (file.size() > limit.most()) {
      return true;
    }
    String text = SavedText.of(limit.read(file)).text();
    if (file.isNotebook()) {
      return SavedNotebook.of(text)
          .filter(each -> each.isForTeaching(file.name()) || isFresh(each))
          .isEmpty();
    }
    return original(spot.inProject())
        .map(bytes -> !bare(SavedText.of(bytes).text()).equals(bare(text)))
        .orElseGet(() -> !file.isJava() || !JavaFile.of(spot.path(), 0, text).isStarter());
  }

  private static boolean isFresh(SavedNotebook notebook) {
    return notebook.ordinaryCells().stream()
            .allMatch(cell -> cell.isBlank() || cell.contains("setup.jsh"))
        && notebook.stageCells().stream()
            .allMatch(
                cell -> bare(cell.body()).equals(bare(StageCell.starter(cell.stage()).body())));
  }

  private static Optional<byte[]> original(String inProject) {
    String path =
        inProject
            .replace(Stage.SOURCE_ROOT, "coach/starters/")
            .replaceFirst(Stage.TEST_ROOT + "(?=\\w+/mine/)", "coach/testing/starters/");
    return inProject.isEmpty()
        ? Optional.empty()
        : Resources.bytes("workspace/" + path)
            .or(() -> Resources.bytes("course/" + path.replaceFirst("^coach/", "")));
  }

  private static String bare(String text) {
    return text.replaceAll("\\s", "");
  }
}

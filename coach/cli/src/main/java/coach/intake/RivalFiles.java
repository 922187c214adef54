package coach.intake;

import coach.course.Sources;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The different files that claim to be one class, the likeliest first.
 *
 * @param isClear whether the first is likelier than all the rest
 */
record RivalFiles(List<JavaFile> files, boolean isClear) {
  /**
   * Work beats an untouched starter, and a later upload an earlier. Then the file in the expected
   * place, with the expected name, beats a stray copy.
   */
  static RivalFiles of(List<JavaFile> claims, String file) {
    if (claims.size() < 2) {
      return new RivalFiles(claims, true);
    }
    List<JavaFile> edited = claims.stream().filter(JavaFile::isEdited).toList();
    List<JavaFile> rivals = edited.isEmpty() ? claims : edited;
    Comparator<JavaFile> likeliest =
        Comparator.comparingLong(JavaFile::order)
            .thenComparing(each -> !each.isInStartersFolder())
            .thenComparing(each -> !each.isPutAside())
            .thenComparing(each -> each.isAt(file))
            .thenComparing(each -> ("/" + each.origin()).endsWith("/" + file))
            .thenComparing(JavaFile::isRightlyNamed)
            .thenComparing(each -> rivals.stream().noneMatch(other -> isBelow(each, other)))
            .reversed();
    Map<String, JavaFile> different = new LinkedHashMap<>();
    rivals.stream().sorted(likeliest).forEach(each -> different.putIfAbsent(each.essence(), each));
    List<JavaFile> files = List.copyOf(different.values());
    return new RivalFiles(
        files, files.size() < 2 || likeliest.compare(files.get(0), files.get(1)) < 0);
  }

  /** Whether a file is in some folder within that of the other. */
  private static boolean isBelow(JavaFile file, JavaFile other) {
    String folder = Sources.folderOf(file.origin());
    String above = Sources.folderOf(other.origin());
    return folder.startsWith(above) && !folder.equals(above);
  }

  Optional<JavaFile> chosen() {
    return isClear ? files.stream().findFirst() : Optional.empty();
  }

  /** A version in coach/starters that lost, and may yet hold stages that the winner lacks. */
  Optional<JavaFile> spare() {
    return isClear
        ? files.stream().skip(1).filter(JavaFile::isInStartersFolder).findFirst()
        : Optional.empty();
  }

  /** Why none was graded, if none was. */
  Optional<Work.Doubt> doubt() {
    return note()
        .filter(why -> !isClear)
        .map(why -> new Work.Doubt(why, files.stream().map(JavaFile::origin).toList()));
  }

  /** Says what was done, if there was a choice to make. */
  Optional<String> note() {
    if (files.size() < (spare().isPresent() ? 3 : 2)) {
      return Optional.empty();
    }
    return Optional.of(
        "There are "
            + files.size()
            + " different versions of "
            + files.get(0).name()
            + " ("
            + Work.some(files.stream().map(JavaFile::origin).toList())
            + "), "
            + (isClear ? "and the first of these was graded." : "so none of them was graded."));
  }
}

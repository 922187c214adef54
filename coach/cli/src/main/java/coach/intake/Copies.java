package coach.intake;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The different files that claim to be one class, the likeliest first. */
record Copies(List<JavaFile> files, boolean isClear) {
  /** Work beats an untouched starter, a later upload an earlier, and the workspace a stray copy. */
  static Copies of(List<JavaFile> claims, String file) {
    if (claims.size() < 2) {
      return new Copies(claims, true);
    }
    Comparator<JavaFile> likeliest =
        Comparator.comparingLong(JavaFile::order)
            .thenComparing(each -> each.isAt(file))
            .thenComparing(each -> !each.isInStartersFolder())
            .reversed();
    List<JavaFile> begun = claims.stream().filter(JavaFile::isEdited).toList();
    Map<String, JavaFile> different = new LinkedHashMap<>();
    (begun.isEmpty() ? claims : begun)
        .stream().sorted(likeliest).forEach(each -> different.putIfAbsent(each.essence(), each));
    List<JavaFile> files = List.copyOf(different.values());
    return new Copies(files, files.size() < 2 || likeliest.compare(files.get(0), files.get(1)) < 0);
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

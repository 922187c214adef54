package coach.report;

import coach.screen.Escape;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Gives each student a folder. Two names may differ only in case, or in what a path cannot hold.
 */
final class FolderNames {
  private final Map<String, String> earlier;
  private final Set<String> taken = new HashSet<>();

  /** Those who had a folder keep it. */
  FolderNames(Map<String, String> earlier) {
    this.earlier = earlier;
    earlier.values().forEach(name -> taken.add(name.toLowerCase(Locale.ROOT)));
  }

  String of(String student) {
    if (earlier.containsKey(student)) {
      return earlier.get(student);
    }
    String name = Escape.fileName(student);
    for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = Escape.fileName(student) + "-" + n;
    }
    return name;
  }
}

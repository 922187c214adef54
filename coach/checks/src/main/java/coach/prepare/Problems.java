package coach.prepare;

import coach.course.BadInput;
import coach.course.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What is wrong with a course's files, each with its place, for its author. */
public final class Problems {
  private final Set<String> all = new LinkedHashSet<>();

  /** Takes a path from the top of the course, and a line or 0. */
  public void add(String file, long line, String words) {
    all.add(file + (line > 0 ? ":" + line : "") + "\n" + Text.prefix("  ", Text.wrap(words)));
  }

  public List<String> all() {
    return List.copyOf(all);
  }

  void stopIfAny() {
    if (!all.isEmpty()) {
      throw new BadInput("The course cannot be used as it is.\n\n" + String.join("\n\n", all));
    }
  }
}

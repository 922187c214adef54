package coach.edits;

import coach.course.Sources;
import coach.result.Edit;
import coach.result.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** An edit as a person is shown it: the lines that differ, before and after. */
final class WholeLines {
  private WholeLines() {}

  static Edit of(Change change, Unit unit) {
    String text = unit.text();
    List<String> before = text.lines().toList();
    List<String> after = Splice.apply(change.splices(), text, 0, text.length()).lines().toList();
    int first = Math.max(0, Arrays.mismatch(before.toArray(), after.toArray()));
    int same = 0;
    while (first + same < Math.min(before.size(), after.size())
        && before.get(before.size() - 1 - same).equals(after.get(after.size() - 1 - same))) {
      same++;
    }
    if (first + same == before.size()) {
      first--; // New lines are shown with the one that they follow.
    }
    return new Edit(
        new Place(unit.file(), first + 1),
        String.join("\n", before.subList(first, before.size() - same)),
        String.join("\n", after.subList(first, after.size() - same)));
  }

  /**
   * What was compiled may have stand-ins for broken members, but has its lines in the same places.
   */
  static Optional<Sources> applied(Edit edit, Sources sources) {
    String text = sources.text(edit.place().file()).orElseThrow();
    List<String> lines = new ArrayList<>(text.lines().toList());
    List<String> before = List.of(edit.before().split("\n", -1));
    int first = edit.place().line() - 1;
    if (first + before.size() > lines.size()
        || !lines.subList(first, first + before.size()).equals(before)) {
      return Optional.empty();
    }
    lines.subList(first, first + before.size()).clear();
    lines.addAll(first, edit.after().lines().toList());
    return Optional.of(sources.with(edit.place().file(), String.join("\n", lines) + "\n"));
  }
}

package coach.history;

import coach.course.BadInput;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.source.Swap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.util.diff.Delta;
import org.assertj.core.util.diff.DiffUtils;

/** Two versions of one stage's code, as lines. */
public record Difference(List<String> before, List<String> after) {
  private static final int CONTEXT = 2;

  /** Of the stage's members and their helpers; or of the whole file, if those cannot be told. */
  public static Difference in(Stage stage, String before, String after) {
    try {
      return stage.members().isEmpty()
          ? of(before, after)
          : of(excerpt(stage, before), excerpt(stage, after));
    } catch (BadInput unbalanced) {
      return of(before, after);
    }
  }

  private static String excerpt(Stage stage, String text) {
    return Swap.excerpt(new Sources(Map.of(stage.file(), text)), stage);
  }

  private static Difference of(String before, String after) {
    return new Difference(
        before.lines().map(String::stripTrailing).toList(),
        after.lines().map(String::stripTrailing).toList());
  }

  public boolean exists() {
    return !before.equals(after);
  }

  /** Lines that have gone begin with a minus, and new ones with a plus. */
  public String text() {
    List<String> lines = new ArrayList<>();
    int shown = 0;
    for (Delta<String> delta : DiffUtils.diff(before, after).getDeltas()) {
      int at = delta.getOriginal().getPosition();
      int trailing = lines.isEmpty() ? shown : Math.min(at, shown + CONTEXT);
      int leading = Math.max(trailing, at - CONTEXT);
      add(lines, "  ", before.subList(shown, trailing));
      add(lines, "  ", leading > trailing ? List.of("...") : List.of());
      add(lines, "  ", before.subList(leading, at));
      add(lines, "- ", delta.getOriginal().getLines());
      add(lines, "+ ", delta.getRevised().getLines());
      shown = at + delta.getOriginal().size();
    }
    add(lines, "  ", before.subList(shown, Math.min(before.size(), shown + CONTEXT)));
    return "Lines with - were there then, and lines with + are there now.\n\n"
        + String.join("\n", lines);
  }

  private static void add(List<String> lines, String sign, List<String> more) {
    more.forEach(line -> lines.add(sign + Text.safe(line.replace("\t", "  "))));
  }
}

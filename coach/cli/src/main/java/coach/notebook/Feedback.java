package coach.notebook;

import coach.tictactoe.Grid;
import coach.verdict.Example;
import coach.verdict.Finding;
import coach.verdict.Status;
import coach.verdict.Text;
import coach.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * A verdict as it is shown below its cell: the words of every other screen, with the board drawn.
 */
final class Feedback {
  private Feedback() {}

  static List<Output> of(Cell cell, Verdict verdict) {
    String title = verdict.stage().title();
    Finding finding = verdict.finding();
    if (verdict.passed()) {
      return List.of(Output.heading("✓ " + title + " passes."));
    } else if (verdict.status() == Status.TODO) {
      Output heading = Output.heading(title + " is not begun yet.");
      return finding.text().isEmpty()
          ? List.of(heading)
          : List.of(heading, Output.text(finding.text()));
    }
    Finding reworded =
        new Finding(
            cell.reword(finding.text()),
            finding.cause() == null ? null : cell.reword(finding.cause()),
            finding.printed(),
            finding.place(),
            finding.example(),
            finding.stopped());
    String words =
        reworded.words()
            + cell.quote(verdict.place())
                .filter(
                    line ->
                        String.valueOf(finding.cause()).contains("line " + verdict.place().line()))
                .map(line -> "\n\nThis is " + line)
                .orElse("");
    List<Output> outputs =
        new ArrayList<>(List.of(Output.heading("✗ " + title + " does not pass yet.")));
    Example example = finding.example();
    outputs.addAll(example == null ? List.of(Output.text(words)) : withBoard(words, example));
    return outputs;
  }

  /** The picture takes the place of the board in the text. A game has none, so its end is drawn. */
  private static List<Output> withBoard(String words, Example example) {
    Grid grid = Grid.of(example.rows().toArray(new String[0]));
    List<Integer> lit = List.of(example.square());
    String drawn = "\n\n" + Text.prefix("  ", grid.toString()) + "\n\n";
    int at = words.indexOf(drawn);
    if (at >= 0) {
      return List.of(
          Output.text(words.substring(0, at)),
          Pictures.strip(List.of(Figure.of(grid, "").lighting(lit))),
          Output.text(words.substring(at + drawn.length())));
    }
    return grid.turns() == 0
        ? List.of(Output.text(words))
        : List.of(
            Output.text(words), Pictures.strip(List.of(Figure.of(grid, "how it should end"))));
  }
}

package coach.tictactoe.play;

import coach.screen.Colour;
import coach.screen.Display;
import coach.tictactoe.Grid;
import coach.tictactoe.Search;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;

/** The finished game at a terminal, to show a learner what they are about to build. */
public record Table(Scanner in, PrintStream out, Display display, boolean againstComputer) {
  public void play() {
    out.println(againstComputer ? "You are X, and the computer is O." : "X goes first.");
    Grid grid = Grid.empty(3);
    while (!grid.isOver()) {
      Optional<Grid> next =
          againstComputer && grid.toMove() == 'O'
              ? Optional.of(Search.bestPlay(grid).get(1))
              : ask(grid);
      if (next.isEmpty()) {
        out.println("\nThe input ended before the game did.");
        return;
      }
      grid = next.get();
    }
    draw(grid);
    out.println(grid.winner().map(mark -> "Congratulations " + mark + "!").orElse("Cat's Game!"));
  }

  private Optional<Grid> ask(Grid grid) {
    draw(grid);
    out.print(grid.toMove() + ", please enter 1-9: ");
    while (in.hasNextLine()) {
      String entry = in.nextLine().strip();
      int index = entry.matches("[1-9]") ? Integer.parseInt(entry) - 1 : -1;
      if (index >= 0 && grid.isFree(index)) {
        return Optional.of(grid.with(index, grid.toMove()));
      }
      out.print(
          (index < 0 ? "That is not a square." : "That square is taken.") + " Please enter 1-9: ");
    }
    return Optional.empty();
  }

  /** Free squares show their numbers. */
  private void draw(Grid grid) {
    Grid numbered = grid;
    for (int index : grid.isOver() ? List.<Integer>of() : grid.free()) {
      numbered = numbered.with(index, (char) ('1' + index));
    }
    out.println(
        "\n"
            + numbered
                .toString()
                .replace("X", display.show(Colour.BOLD.on(Colour.YELLOW.on("X"))))
                .replace("O", display.show(Colour.BOLD.on(Colour.CYAN.on("O"))))
            + "\n");
  }
}

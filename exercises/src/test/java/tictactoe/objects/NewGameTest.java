package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.pairsOfMarks;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.grid;

import coach.check.Fault;
import coach.check.Phrase;
import coach.check.Sharing;
import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 25. Its lesson is features/objects/25-new-game.feature. */
class NewGameTest extends StageTest {
  private static final String GAME = "new Game({mark}, {other}, {in})";

  @Test
  void bothPlayersAreHumansWhoReadFromTheScanner() {
    Game game = new Game('X', 'O', Console.typing(List.of("0 1", "2 2")));
    assertThat(game.firstPlayer()).isInstanceOf(HumanPlayer.class);
    assertThat(game.secondPlayer()).isInstanceOf(HumanPlayer.class);
    assertThat(game.firstPlayer().getPosition(game.board())).isEqualTo(new Position(0, 1));
    assertThat(game.secondPlayer().getPosition(game.board())).isEqualTo(new Position(2, 2));
  }

  @Test
  @Order(1)
  void startsWithAnEmptyBoard() {
    check(GAME + ".board()", pairsOfMarks(), it -> grid(game(it).board())).gives(Case::grid);
  }

  @Test
  @Order(2)
  void givesEachPlayerTheirMark() {
    check(GAME + ".firstPlayer().mark()", pairsOfMarks(), it -> markOf(game(it).firstPlayer()))
        .gives(Case::mark);
    check(GAME + ".secondPlayer().mark()", pairsOfMarks(), it -> markOf(game(it).secondPlayer()))
        .gives(it -> it.marks().charAt(1));
    check(GAME + ".currentPlayer().mark()", pairsOfMarks(), it -> markOf(game(it).currentPlayer()))
        .gives(Case::mark);
  }

  @Test
  @Order(3)
  void keepsItsObjects() {
    Game game = new Game('X', 'O', new Scanner(""));
    game.board().set(new Position(1, 1), 'X');
    if (grid(game.board()).turns() == 0) {
      throw Fault.of(Grid.of("...", ".X.", "..."), grid(game.board()))
          .after("After board().set(new Position(1, 1), 'X'):")
          .because("The mark is lost, because board() gives another board each time.");
    }
    if (!game.currentPlayer().equals(game.firstPlayer())) {
      throw Fault.of(new Phrase("the first player"), new Phrase("a player with the same mark"))
          .after("From currentPlayer():")
          .because("currentPlayer() and firstPlayer() give two different objects.");
    }
  }

  @Test
  @Order(4)
  void sharesNothingWithAnotherGame() {
    Game first = new Game('X', 'O', new Scanner(""));
    first.board().set(new Position(0, 0), 'X');
    Game second = new Game('A', 'B', new Scanner(""));
    Sharing.mustNotShow("game", Grid.empty(3), grid(second.board()));
    Sharing.mustNotShow("game", Grid.of("X..", "...", "..."), grid(first.board()));
    Sharing.mustNotShow("game", 'X', first.firstPlayer().mark());
    Sharing.mustNotShow("game", 'O', first.secondPlayer().mark());
    Sharing.mustNotShow("game", 'X', first.currentPlayer().mark());
  }

  private Game game(Case it) {
    return new Game(it.mark(), it.marks().charAt(1), new Scanner(""));
  }

  private Character markOf(Player player) {
    return player == null ? null : player.mark();
  }
}

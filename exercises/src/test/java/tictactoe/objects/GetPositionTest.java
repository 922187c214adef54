package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.pairsOfMarks;
import static coach.tictactoe.Boardwork.typedText;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.square;

import coach.check.Sharing;
import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Case;
import coach.tictactoe.Entry;
import coach.tictactoe.Square;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.support.Players;

/** Stage 24. Its lesson is features/objects/24-get-position.feature. */
class GetPositionTest extends StageTest {
  @Test
  void readsTheRowAndThenTheColumn() {
    Player player = new HumanPlayer('X', Console.typing(List.of("1 2")));
    assertThat(player.getPosition(new Board())).isEqualTo(new Position(1, 2));
  }

  @Test
  @Order(1)
  void keepsItsMark() {
    check(
            "new HumanPlayer({mark}, {in}).mark()",
            pairsOfMarks(),
            it -> Players.markOf(it, mark -> new HumanPlayer(mark, new Scanner(""))))
        .gives(Case::mark);
  }

  @Test
  @Order(2)
  void readsOrRefusesEveryKindOfLine() {
    check(
            "new HumanPlayer({mark}, {in}).getPosition(new Board())",
            typedText(),
            it -> ask(it, board -> Entry.read(it, in -> read(in, board))))
        .gives(Entry::meaning);
  }

  @Test
  @Order(3)
  void keepsItsScanner() {
    Player first = new HumanPlayer('X', new Scanner("0 1"));
    new HumanPlayer('O', new Scanner("2 2"));
    Sharing.mustNotShow("player", new Position(0, 1), first.getPosition(new Board()));
  }

  private Square read(Scanner in, Board board) {
    return square(new HumanPlayer('X', in).getPosition(board));
  }
}

package tictactoe.beyond;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoard;
import static tictactoe.support.Boards.ask;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;

class EmptyCountTest extends StageTest {
  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("{board}.emptyCount()", everyBoard(), it -> ask(it, Board::emptyCount))
        .agreesWith(it -> it.grid().free().size());
  }
}

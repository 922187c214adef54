package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.aCopyIsABoardOfItsOwn;
import static tictactoe.support.BoardChecks.copyingOnAndOffEveryBoard;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 29. Its lesson is features/objects/29-with-mark.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class WithMarkTest extends StageTest {
  @Test
  void theOldBoardStaysAsItWas() {
    Board old = board("X..", "...", "...");
    Board next = old.withMark(new Position(1, 1), 'O');
    assertThat(grid(next)).isEqualTo(grid("X..", ".O.", "..."));
    assertThat(grid(old)).isEqualTo(grid("X..", "...", "..."));
  }

  @Test
  @Order(1)
  void copiesOrRefusesOnEverySquare() {
    copyingOnAndOffEveryBoard(Board::withMark).agreesWith(Model::withMark);
  }

  @Test
  @Order(2)
  void theCopySharesNothing() {
    aCopyIsABoardOfItsOwn();
  }
}

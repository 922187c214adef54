package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.printingEveryBoard;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Terminal.ownLines;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 19. Its lesson is features/objects/19-print.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class PrintTest extends StageTest {
  @Test
  void printsOneLineForEachRow() {
    board("X.O", ".X.", "...").print();
    assertThat(ownLines()).containsExactly("X _ O", "_ X _", "_ _ _");
  }

  @Test
  @Order(1)
  void printsEveryBoard() {
    printingEveryBoard(Board::print).agreesWith(Model::print);
  }
}

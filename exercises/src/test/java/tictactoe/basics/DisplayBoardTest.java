package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.printingEveryBoard;
import static tictactoe.support.Terminal.ownLines;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 1. Its lesson is features/basics/01-display-board.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class DisplayBoardTest extends StageTest {
  @Test
  void printsThreeRowsWithDashesBetween() {
    TicTacToe.displayBoard(board("XOX", "OXO", "OXX"));
    assertThat(ownLines())
        .containsExactly(" X | O | X", "-----------", " O | X | O", "-----------", " O | X | X");
  }

  @Test
  @Order(1)
  void printsEveryBoard() {
    printingEveryBoard(TicTacToe::displayBoard).agreesWithReference();
  }
}

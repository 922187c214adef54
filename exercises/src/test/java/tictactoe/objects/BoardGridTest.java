package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everySquare;
import static coach.tictactoe.Boardwork.sizes;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;
import static tictactoe.support.Boards.position;

import coach.check.Sharing;
import coach.judge.StageTest;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 16. Its lesson is features/objects/16-board-grid.feature. */
class BoardGridTest extends StageTest {
  @Test
  void remembersAMark() {
    Board board = new Board(3);
    board.set(new Position(0, 2), 'X');
    assertThat(board.get(new Position(0, 2))).isEqualTo('X');
    assertThat(board.get(new Position(2, 0))).isEqualTo('_');
  }

  @Test
  @Order(1)
  void knowsItsSize() {
    check("new Board({size}).size()", sizes(3, 5), it -> new Board(it.size()).size())
        .gives(Case::size);
  }

  @Test
  @Order(2)
  void startsEmpty() {
    check("new Board({size})", sizes(3, 5), it -> grid(new Board(it.size()))).gives(Case::grid);
  }

  @Test
  @Order(3)
  void sharesNothingWithAnotherBoard() {
    check("new Board({size})", sizes(3, 5), this::twoBoards).passes();
  }

  @Test
  @Order(4)
  void setChangesOneSquareOfEveryBoard() {
    check("{board}.set({p}, {mark})", everySquare(), this::set).changing().gives(Case::marked);
  }

  private boolean twoBoards(Case it) {
    Board first = new Board(it.size());
    first.set(new Position(0, 0), 'X');
    Grid before = grid(first);
    new Board(it.size()).set(new Position(1, 1), 'O');
    Sharing.mustNotShow("board", before, grid(first));
    new Board(it.size() + 1);
    Sharing.mustNotShow("board", it.size(), first.size());
    return true;
  }

  private Grid set(Case it) {
    Board board = board(it.grid());
    board.set(position(it), it.mark());
    return grid(board);
  }
}

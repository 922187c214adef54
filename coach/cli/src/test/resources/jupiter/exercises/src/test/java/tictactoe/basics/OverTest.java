package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import org.junit.jupiter.api.*;

class OverTest extends StageTest {
  private String[] board;

  @BeforeEach
  void fill() {
    board = "XOXXOOOXX".split("");
  }

  @Nested
  class WhenFull {
    @Test
    void nested() {
      assertThat(TicTacToe.isOver(board)).as("nested").isTrue();
    }
  }
}

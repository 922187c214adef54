package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import org.junit.jupiter.api.*;

class FullTest extends StageTest {
  private String[] board;

  @BeforeEach
  void fill() {
    board = "XOXXOOOXX".split("");
  }

  @RepeatedTest(2)
  void repeated() {
    assertThat(TicTacToe.isFull(board)).as("repeated").isTrue();
  }
}

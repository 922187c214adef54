package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawTest extends StageTest {
  @ParameterizedTest
  @CsvSource({"XOXOXOOXX, false", "XOXXOOOXX, true"})
  void parameterized(String marks, boolean isDraw) {
    assertThat(TicTacToe.isDraw(marks.split(""))).as("parameterized " + marks).isEqualTo(isDraw);
  }
}

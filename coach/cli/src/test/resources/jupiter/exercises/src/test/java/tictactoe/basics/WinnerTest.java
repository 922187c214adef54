package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import org.junit.jupiter.api.*;
import java.util.stream.Stream;

class WinnerTest extends StageTest {
  @TestFactory
  Stream<DynamicTest> factory() {
    return Stream.of("XOXOXOOXX")
        .map(marks -> marks.split(""))
        .map(
            board ->
                DynamicTest.dynamicTest(
                    "X wins", () -> assertThat(TicTacToe.winner(board)).as("dynamic").hasValue("X")));
  }
}

package tictactoe.project;

import static tictactoe.support.ProgramChecks.everyGameKeepsTheRules;

import coach.judge.StageTest;
import coach.tictactoe.project.Plays;
import org.junit.jupiter.api.Test;

/** Stage 201. Its lesson is features/project/201-project-board.feature. */
class ProjectBoardTest extends StageTest {
  @Test
  void keepsTheRulesInEveryGame() {
    everyGameKeepsTheRules(Plays.Topic.BOARD);
  }
}

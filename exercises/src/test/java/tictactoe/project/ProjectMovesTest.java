package tictactoe.project;

import static tictactoe.support.ProgramChecks.everyGameKeepsTheRules;

import coach.judge.StageTest;
import coach.tictactoe.project.Plays;
import org.junit.jupiter.api.Test;

/** Stage 202. Its lesson is features/project/202-project-moves.feature. */
class ProjectMovesTest extends StageTest {
  @Test
  void keepsTheRulesInEveryGame() {
    everyGameKeepsTheRules(Plays.Topic.MOVES);
  }
}

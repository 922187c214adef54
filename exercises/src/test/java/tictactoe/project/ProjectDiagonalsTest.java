package tictactoe.project;

import static tictactoe.support.ProgramChecks.everyGameKeepsTheRules;

import coach.judge.StageTest;
import coach.tictactoe.project.Plays;
import org.junit.jupiter.api.Test;

/** Stage 205. Its lesson is features/project/205-project-diagonals.feature. */
class ProjectDiagonalsTest extends StageTest {
  @Test
  void keepsTheRulesInEveryGame() {
    everyGameKeepsTheRules(Plays.Topic.DIAGONALS);
  }
}

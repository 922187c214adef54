package tictactoe.project;

import static tictactoe.support.ProgramChecks.everyGameKeepsTheRules;

import coach.judge.StageTest;
import coach.tictactoe.project.Plays;
import org.junit.jupiter.api.Test;

/** Stage 206. Its lesson is features/project/206-project-draw.feature. */
class ProjectDrawTest extends StageTest {
  @Test
  void keepsTheRulesInEveryGame() {
    everyGameKeepsTheRules(Plays.Topic.DRAW);
  }
}

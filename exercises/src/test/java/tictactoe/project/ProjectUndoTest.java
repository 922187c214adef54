package tictactoe.project;

import static tictactoe.support.ProgramChecks.everyGameKeepsTheRules;

import coach.judge.StageTest;
import coach.tictactoe.project.Plays;
import org.junit.jupiter.api.Test;

/** Stage 207. Its lesson is features/project/207-project-undo.feature. */
class ProjectUndoTest extends StageTest {
  @Test
  void keepsTheRulesInEveryGame() {
    everyGameKeepsTheRules(Plays.Topic.UNDO);
  }
}

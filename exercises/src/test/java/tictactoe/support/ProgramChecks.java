package tictactoe.support;

import static coach.check.Check.check;

import coach.sandbox.Sandbox;
import coach.tictactoe.project.Plays;
import coach.tictactoe.project.Referee;
import coach.tictactoe.project.Rules;

/** Plays games with your program, by typing to it and reading what it prints. */
public final class ProgramChecks {
  private ProgramChecks() {}

  /** The game is the one that assignment.yml sets, or else four in a row. */
  public static void everyGameKeepsTheRules(Plays.Topic topic) {
    Rules rules = Rules.of(Sandbox.current().stage().course());
    check("main", Plays.about(topic, rules), Referee::hold).passes();
  }
}

package coach.tictactoe.slips;

import coach.evidence.HelperWatch;
import coach.evidence.Wording;
import coach.rules.CourseRules;
import coach.rules.Reading;
import coach.tictactoe.SearchHelpers;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rules that know the game. docs/proof.md says what they earn. */
public final class TicTacToeRules implements CourseRules {
  private final Map<String, Wording> slipWords = Wording.read("coach/tictactoe/slips.txt");
  private final Map<String, Wording> remarkWords = Wording.read("coach/tictactoe/remarks.txt");

  @Override
  public Map<String, Wording> slipWords() {
    return slipWords;
  }

  @Override
  public Map<String, Wording> remarkWords() {
    return remarkWords;
  }

  @Override
  public List<Reading.Rule> remarks() {
    return ofTheCoursesBoard(GameRemarks.RULES);
  }

  /** They know the course's own classes, and nothing of a board that a learner has designed. */
  private static List<Reading.Rule> ofTheCoursesBoard(List<Reading.Rule> rules) {
    return List.of(
        (it, reading) ->
            (reading.stage.isProgram() ? List.<Reading.Rule>of() : rules)
                .forEach(rule -> rule.look(it, reading)));
  }

  /** Whether the failing game, if one is known, has a player too many for code that expects two. */
  static boolean mayHaveThreePlayers(Reading reading) {
    return reading
        .input()
        .map(it -> it.terms().getOrDefault("order", "").length() > 2)
        .orElse(true);
  }

  @Override
  public List<Reading.Rule> slips() {
    return ofTheCoursesBoard(
        Stream.of(
                IndexSlips.RULES,
                SwitchSlips.RULES,
                CopySlips.RULES,
                StageSlips.RULES,
                TurnSlips.RULES,
                PlayerSlips.RULES,
                SearchSlips.RULES,
                BestSlips.RULES,
                ResultSlips.RULES,
                SquareSlips.RULES,
                ShortcutSlips.RULES,
                OmissionSlips.RULES,
                QuestionSlips.RULES)
            .flatMap(List::stream)
            .toList());
  }

  @Override
  public HelperWatch helperWatch() {
    return new SearchHelpers();
  }
}

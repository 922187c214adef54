package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.METHOD;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import java.util.List;

/** Code that lacks something which every right answer to its stage has. */
final class OmissionSlips {
  static final List<Reading.Rule> RULES =
      List.of(OmissionSlips::oneDiagonal, OmissionSlips::neverSearches);

  private OmissionSlips() {}

  private static boolean isWritten(Node it, Reading reading) {
    return it.is(METHOD) && reading.program.isOfAStage(it) && !it.has("TODO");
  }

  private static void oneDiagonal(Node it, Reading reading) {
    if (!it.is(METHOD) || !reading.isStage("win-diagonal") || reading.members.size() > 1) {
      return;
    }
    List<Node> squares = it.all(SquareSlips::isSquare);
    if (squares.size() == 2
        && squares.stream().allMatch(each -> SquareSlips.row(each).reads(each.last()))) {
      reading.at(squares.get(1), "same-diagonal", squares.get(0).place());
    }
  }

  private static void neverSearches(Node it, Reading reading) {
    if (!isWritten(it, reading)
        || !it.name().matches("countGames|value|getPosition")
        || reading.has("Deque|Stack|Queue|Map<")) {
      return;
    }
    boolean triesAMove =
        Flow.reach(it).stream().anyMatch(code -> code.has("withMark|placeMark|\\.set\\(|\\] = "));
    boolean recurs = reading.members.stream().anyMatch(Flow::leadsBackToItself);
    if (reading.isStage("count-games|minimax") && !triesAMove) {
      reading.about(it, "never-tries-a-move");
    } else if (reading.isStage("count-games|minimax") && !recurs) {
      reading.about(it, "never-recurs", it);
    } else if (reading.isStage("perfect-player") && !reading.has("GameTree|value\\(") && !recurs) {
      reading.about(it, "rules-of-thumb");
    }
  }
}

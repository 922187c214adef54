package tictactoe.beyond;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.objects.Board;
import tictactoe.objects.IndexPairs;
import tictactoe.objects.Position;

/** A second way to search the game: remember what is known, and skip what cannot matter. */
public class GameTree {
  private static final Map<Situation, Long> COUNTS = new HashMap<>();

  /** Stage 34. Remembers each count, because many orders of moves lead to the same board. */
  public static long countGames(Board board, char toMove) {
    if (board.win('X') || board.win('O') || !board.hasEmptyPositions()) {
      return 1;
    }
    Situation situation = Situation.of(board, toMove);
    // Not computeIfAbsent: it forbids the changes to the map that the recursion makes.
    Long count = COUNTS.get(situation);
    if (count == null) {
      char next = toMove == 'X' ? 'O' : 'X';
      count =
          board.legalPositions().stream()
              .mapToLong(p -> countGames(board.withMark(p, toMove), next))
              .sum();
      COUNTS.put(situation, count);
    }
    return count;
  }

  /** A key for the map, which equals any other with the same squares and the same mark to move. */
  private record Situation(List<Character> squares, char toMove) {
    static Situation of(Board board, char toMove) {
      return new Situation(
          IndexPairs.product(board.size()).stream().map(board::get).toList(), toMove);
    }
  }

  /** Stage 35. Uses alpha-beta search, which skips the moves that cannot change the answer. */
  public static int value(Board board, char toMove) {
    return search(board, toMove, -1, 1);
  }

  /** The mover is already sure of alpha, and the opponent can hold the mover to beta. */
  private static int search(Board board, char toMove, int alpha, int beta) {
    char opponent = toMove == 'X' ? 'O' : 'X';
    if (board.win(opponent)) {
      return -1;
    }
    if (board.win(toMove)) {
      return 1;
    }
    if (!board.hasEmptyPositions()) {
      return 0;
    }
    int best = alpha;
    for (Position p : board.legalPositions()) {
      best = Math.max(best, -search(board.withMark(p, toMove), opponent, -beta, -best));
      if (best >= beta) {
        break; // The opponent will allow no better, so the other moves do not matter.
      }
    }
    return best;
  }
}

package tictactoe.beyond;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A second way to write the random player: shuffle, and take the top card. */
public class RandomPlayer implements Player {
  private final char mark;
  private final Random random;

  /** Stage 32. Refuses a null Random at once, and not at the first move. */
  public RandomPlayer(char mark, Random random) {
    this.mark = mark;
    this.random = Objects.requireNonNull(random, "random");
  }

  /** Stage 32. Is the same as the reference: there is only one plain way to give a field back. */
  @Override
  public char mark() {
    return mark;
  }

  /** Stage 32. Shuffles a copy of the legal positions, and takes the first. */
  @Override
  public Position getPosition(Board board) {
    List<Position> deck = new ArrayList<>(board.legalPositions());
    Collections.shuffle(deck, random);
    return deck.get(0);
  }
}

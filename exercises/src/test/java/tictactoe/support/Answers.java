package tictactoe.support;

import coach.tictactoe.Case;
import java.util.function.Function;

/** What your code answers on many inputs, ready to be compared with the model. */
public interface Answers {
  /** Fails with the simplest input on which the two differ. */
  void agreesWith(Function<Case, ?> model);
}

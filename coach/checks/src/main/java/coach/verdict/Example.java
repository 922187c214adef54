package coach.verdict;

import java.io.Serializable;
import java.util.List;

/**
 * The failing input, in forms that other surfaces can use.
 *
 * @param call Java that shows the fault in {@code kata shell}
 * @param variables Java declarations that hold the input there
 * @param sketch the board, for drawing: rows between slashes, a dot for a free square, and perhaps
 *     an at sign with the index of the square in question, as in {@code ..X/.XO/X.O@4}; or ""
 */
public record Example(String call, String variables, String sketch) implements Serializable {
  public List<String> rows() {
    return sketch.isEmpty() ? List.of() : List.of(sketch.replaceFirst("@\\d+$", "").split("/", -1));
  }

  /** The index of the square in question, or -1. */
  public int square() {
    return sketch.matches(".*@\\d+") ? Integer.parseInt(sketch.replaceFirst(".*@", "")) : -1;
  }
}

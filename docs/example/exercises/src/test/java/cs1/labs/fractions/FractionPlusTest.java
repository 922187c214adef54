package cs1.labs.fractions;

import static coach.author.Checks.on;
import static coach.author.Samples.pairs;
import static coach.author.Samples.range;

import coach.judge.StageTest;
import cs1.labs.Fraction;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class FractionPlusTest extends StageTest {
  /** The two numbers of a fraction, so that each call can make a fresh one. */
  record Parts(int top, int bottom) {
    Fraction fraction() {
      return new Fraction(top, bottom);
    }
  }

  @Test
  @Order(1)
  void givesTheSum() {
    var parts = range(0, 27).map(n -> new Parts(n % 7 - 3, n / 7 + 1));
    on(pairs(parts, parts)).check((a, b) -> a.fraction().plus(b.fraction())).agreesWithReference();
  }

  @Test
  @Order(2)
  void changesNeitherFraction() {
    on(pairs(range(1, 4), range(1, 4)))
        .check(
            (a, b) -> {
              Fraction left = new Fraction(1, a);
              Fraction right = new Fraction(1, b);
              left.plus(right);
              return left + " and " + right;
            })
        .agreesWithReference();
  }
}

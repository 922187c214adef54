package cs1.labs.fractions;

import static coach.author.Checks.on;
import static coach.author.Samples.pairs;
import static coach.author.Samples.range;

import coach.judge.StageTest;
import cs1.labs.Fraction;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class FractionPlusTest extends StageTest {
  @Test
  @Order(1)
  void givesTheSum() {
    var parts = pairs(range(-3, 3), range(1, 4));
    on(pairs(parts, parts))
        .check(
            (a, b) -> new Fraction(a.first(), a.second()).plus(new Fraction(b.first(), b.second())))
        .agreesWithReference();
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

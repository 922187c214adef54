package cs1.labs.fractions;

import static coach.author.Checks.on;
import static coach.author.Samples.pairs;
import static coach.author.Samples.range;

import coach.judge.StageTest;
import cs1.labs.Fraction;
import org.junit.jupiter.api.Test;

class FractionTextTest extends StageTest {
  @Test
  void agreesWithTheReference() {
    on(pairs(range(-6, 6), range(-6, 6)).where((top, bottom) -> bottom != 0))
        .check((top, bottom) -> new Fraction(top, bottom).toString())
        .agreesWithReference();
  }
}

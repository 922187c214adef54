package cs1.labs.fractions;

import static coach.author.Checks.on;
import static coach.author.Samples.pairs;
import static coach.author.Samples.range;
import static coach.author.Samples.sequences;

import coach.judge.StageTest;
import cs1.labs.Fraction;
import org.junit.jupiter.api.Test;

class FractionTest extends StageTest {
  @Test
  void agreesWithTheReference() {
    on(sequences(Fraction::new, pairs(range(-6, 6), range(-6, 6)))
            .asking(Fraction::numerator)
            .asking(Fraction::denominator))
        .agreesWithReference();
  }
}

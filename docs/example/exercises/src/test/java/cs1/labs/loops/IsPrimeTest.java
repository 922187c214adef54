package cs1.labs.loops;

import static coach.author.Checks.on;
import static coach.author.Samples.range;
import static coach.author.Samples.these;

import coach.judge.Hidden;
import coach.judge.StageTest;
import cs1.labs.Loops;
import org.junit.jupiter.api.Test;

class IsPrimeTest extends StageTest {
  @Test
  void agreesWithTheReference() {
    on(range(-3, 130)).check(Loops::isPrime).agreesWithReference();
  }

  @Test
  @Hidden
  void worksForLargerNumbers() {
    on(these(169, 561, 7919, 10_201, 104_729)).check(Loops::isPrime).agreesWithReference();
  }
}

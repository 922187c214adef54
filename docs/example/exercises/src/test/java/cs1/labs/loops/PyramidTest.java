package cs1.labs.loops;

import static coach.author.Checks.on;
import static coach.author.Samples.range;

import coach.judge.StageTest;
import cs1.labs.Loops;
import org.junit.jupiter.api.Test;

class PyramidTest extends StageTest {
  @Test
  void printsWhatTheReferencePrints() {
    on(range(0, 8)).checkPrinted(Loops::printPyramid).agreesWithReference();
  }
}

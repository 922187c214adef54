package cs1.labs.arrays;

import static coach.author.Checks.on;
import static coach.author.Samples.arrays;

import coach.judge.StageTest;
import cs1.labs.Numbers;
import org.junit.jupiter.api.Test;

class ReverseTest extends StageTest {
  @Test
  void reversesTheArrayItself() {
    on(arrays()).checkChanged(Numbers::reverse).agreesWithReference();
  }
}

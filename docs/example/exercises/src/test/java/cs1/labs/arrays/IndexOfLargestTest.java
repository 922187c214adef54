package cs1.labs.arrays;

import static coach.author.Checks.on;
import static coach.author.Samples.arrays;
import static coach.author.Samples.range;

import coach.judge.StageTest;
import cs1.labs.Numbers;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class IndexOfLargestTest extends StageTest {
  @Test
  void findsALargestNumber() {
    on(arrays(range(-5, 5)).where(a -> a.length > 0))
        .check(Numbers::indexOfLargest)
        .keeps("an index of the largest number", (a, i) -> a[i] == largest(a));
  }

  @Test
  void leavesTheArrayAsItIs() {
    on(arrays().where(a -> a.length > 0))
        .checkChanged(Numbers::indexOfLargest)
        .agreesWithReference();
  }

  private static int largest(int[] numbers) {
    return Arrays.stream(numbers).max().orElseThrow();
  }
}

package cs1.labs;

/** Exercises on arrays of numbers. */
public class Numbers {
  /** Stage 5. Reverses the order of the numbers, in the array itself. */
  public static void reverse(int[] numbers) {
    for (int i = 0; i < numbers.length / 2; i++) {
      int opposite = numbers.length - 1 - i;
      int kept = numbers[i];
      numbers[i] = numbers[opposite];
      numbers[opposite] = kept;
    }
  }

  /** Stage 6. Gives any index of the largest number. The array is not empty, and stays as it is. */
  public static int indexOfLargest(int[] numbers) {
    int best = 0;
    for (int i = 1; i < numbers.length; i++) {
      if (numbers[i] > numbers[best]) {
        best = i;
      }
    }
    return best;
  }
}

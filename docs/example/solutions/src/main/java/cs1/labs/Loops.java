package cs1.labs;

/** Exercises on loops. */
public class Loops {
  /** Stage 3. Tells whether a number is prime. No number below 2 is. */
  public static boolean isPrime(int n) {
    if (n < 2) {
      return false;
    }
    for (int divisor = 2; divisor <= n / divisor; divisor++) {
      if (n % divisor == 0) {
        return false;
      }
    }
    return true;
  }

  /** Stage 4. Prints a pyramid of stars, with the given number of rows. */
  public static void printPyramid(int rows) {
    // > // For each row: first the spaces, then the stars, then the end of the line.
    for (int row = 1; row <= rows; row++) {
      for (int i = 0; i < rows - row; i++) {
        System.out.print(" ");
      }
      for (int i = 0; i < 2 * row - 1; i++) {
        System.out.print("*");
      }
      System.out.println();
    }
  }
}

package cs1.labs;

/** A fraction in lowest terms. Once made, it never changes. */
public class Fraction {
  private final int numerator;
  private final int denominator;

  /** Stage 7. Makes a fraction. A denominator of 0 is refused with an IllegalArgumentException. */
  public Fraction(int numerator, int denominator) {
    if (denominator == 0) {
      throw new IllegalArgumentException("The denominator is 0");
    }
    int divisor = gcd(numerator, denominator);
    if (denominator < 0) {
      divisor = -divisor;
    }
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  /** Stage 7. Gives the numerator in lowest terms, which carries the sign. */
  public int numerator() {
    return numerator;
  }

  /** Stage 7. Gives the denominator in lowest terms, which is always positive. */
  public int denominator() {
    return denominator;
  }

  /** Stage 8. Gives text such as "-1/2", or just "3" for a whole number. */
  @Override
  public String toString() {
    if (denominator() == 1) {
      return "" + numerator();
    }
    return numerator() + "/" + denominator();
  }

  /** Stage 9. Gives the sum as a new fraction, and changes neither of the two. */
  public Fraction plus(Fraction other) {
    int top = numerator() * other.denominator() + other.numerator() * denominator();
    return new Fraction(top, denominator() * other.denominator());
  }

  /** Given. The greatest common divisor, which is never negative: gcd(-4, 6) is 2. */
  private static int gcd(int a, int b) {
    return b == 0 ? Math.abs(a) : gcd(b, a % b);
  }
}

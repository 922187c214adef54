package coach.course;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** Numbers of points, as people type them and as we show them. */
public final class Points {
  private Points() {}

  /** Takes 1.5 or 1,5, but not 1,000, which is one in some countries and a thousand in others. */
  public static Optional<BigDecimal> parse(String text) {
    return text.matches("\\+?(\\d{1,6}([.,]\\d{1,20})?|[.,]\\d{1,20})")
            && !text.matches("\\+?[1-9]\\d{0,2}[.,]\\d{3}")
        ? Optional.of(new BigDecimal(text.replace(',', '.')))
        : Optional.empty();
  }

  public static BigDecimal read(String text) {
    return parse(text)
        .orElseThrow(
            () ->
                new BadInput(
                    "Points must be a plain number such as 2 or 1.5, with two decimals at most."));
  }

  /** A total, given by the option or the key of this name. */
  public static BigDecimal outOf(String name, String typed) {
    return parse(typed.strip())
        .filter(number -> rounded(number).signum() > 0)
        .orElseThrow(
            () ->
                new BadInput(
                    name + " takes a number above 0, such as 100, not \"" + typed + "\"."));
  }

  /** To two decimals at most, with no zeros at the end. */
  public static BigDecimal rounded(BigDecimal number) {
    BigDecimal bare = number.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
    return bare.setScale(Math.max(0, bare.scale()), RoundingMode.UNNECESSARY);
  }
}

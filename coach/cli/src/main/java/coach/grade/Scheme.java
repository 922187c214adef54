package coach.grade;

import coach.course.BadInput;
import coach.course.Stage;
import coach.result.Status;
import coach.result.Verdict;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which stages count, and for how much.
 *
 * @param points a stage that is not here is worth one
 * @param outOf what the total is scaled to, if it is
 * @param strict whether a carried stage earns nothing
 */
public record Scheme(
    List<Stage> stages, Map<Stage, BigDecimal> points, @Nullable BigDecimal outOf, boolean strict) {
  public Scheme {
    if (stages.stream()
        .allMatch(stage -> points.getOrDefault(stage, BigDecimal.ONE).signum() == 0)) {
      throw new BadInput("Every chosen stage is worth 0 points, so there is nothing to grade.");
    }
  }

  public static BigDecimal parseOutOf(String typed) {
    return Sheet.number(typed.strip())
        .filter(number -> rounded(number).signum() > 0)
        .orElseThrow(
            () ->
                new BadInput(
                    "--out-of takes a number above 0, such as 100, not \"" + typed + "\"."));
  }

  public boolean earns(Verdict verdict) {
    return !verdict.skipped()
        && (verdict.passed() || (verdict.status() == Status.CARRIED && !strict));
  }

  public BigDecimal max() {
    return worth(stages);
  }

  /** What these stages are worth together. It is not rounded, so that no rounding adds up. */
  public BigDecimal worth(List<Stage> some) {
    return outOf == null
        ? sum(some)
        : sum(some).multiply(outOf).divide(sum(stages), MathContext.DECIMAL64);
  }

  private BigDecimal sum(List<Stage> some) {
    return some.stream()
        .map(stage -> points.getOrDefault(stage, BigDecimal.ONE))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** To two decimals at most, with no zeros at the end. */
  public static BigDecimal rounded(BigDecimal number) {
    BigDecimal bare = number.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
    return bare.setScale(Math.max(0, bare.scale()), RoundingMode.UNNECESSARY);
  }
}

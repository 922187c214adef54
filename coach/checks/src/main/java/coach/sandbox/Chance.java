package coach.sandbox;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Collections;
import java.util.GregorianCalendar;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Dice, a clock and identity hashes that are the same in every run. Rewritten code calls the static
 * methods, in place of the JDK's of the same names.
 */
public final class Chance {
  private static final int HASHES_KEPT = 500_000;

  private static final ClassValue<Boolean> HASHED_BY_ADDRESS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          try {
            return Set.of(Object.class, Enum.class)
                .contains(type.getMethod("hashCode").getDeclaringClass());
          } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
          }
        }
      };

  private final Random dice = new Random(0);
  private final IdentityHashMap<Object, Integer> hashes = new IdentityHashMap<>();
  private long millis;
  private boolean used;

  Chance() {}

  /** It ticks each time that it is read, which is most often for a seed. */
  private static final class Ticking extends Clock {
    private final ZoneId zone;

    Ticking(ZoneId zone) {
      this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
      return new Ticking(other);
    }

    @Override
    public Instant instant() {
      return Instant.ofEpochMilli(currentTimeMillis());
    }
  }

  private static Chance use() {
    Chance chance = Sandbox.current().chance;
    chance.used = true;
    return chance;
  }

  boolean wasUsed() {
    return used;
  }

  void pass(long milliseconds) {
    millis += Math.max(0, Math.min(milliseconds, Integer.MAX_VALUE));
  }

  public static long currentTimeMillis() {
    return ++use().millis;
  }

  public static long nanoTime() {
    return currentTimeMillis() * 1_000_000;
  }

  public static Clock system(ZoneId zone) {
    return new Ticking(zone);
  }

  public static InstantSource system() {
    return systemUTC();
  }

  public static Clock systemUTC() {
    return system(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return systemUTC();
  }

  public static Calendar getInstance() {
    return getInstance(TimeZone.getDefault());
  }

  public static Calendar getInstance(Locale locale) {
    return getInstance();
  }

  public static Calendar getInstance(TimeZone zone) {
    Calendar calendar = new GregorianCalendar(zone);
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static long seed() {
    return current().nextLong();
  }

  public static double random() {
    return current().nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, current());
  }

  public static UUID randomUUID() {
    return new UUID(seed(), seed());
  }

  /** In place of {@code ThreadLocalRandom.current()}. */
  public static Random current() {
    return use().dice;
  }

  public static RandomGenerator getDefault() {
    return new Random(seed());
  }

  public static RandomGenerator of(String algorithm) {
    return getDefault();
  }

  public static RandomGenerator create(RandomGeneratorFactory<?> factory) {
    return getDefault();
  }

  public static int identityHashCode(@Nullable Object object) {
    IdentityHashMap<Object, Integer> hashes = Sandbox.current().chance.hashes;
    if (object == null || hashes.size() > HASHES_KEPT) {
      return object == null ? 0 : hashes.getOrDefault(object, 1);
    }
    return hashes.computeIfAbsent(object, unseen -> ((hashes.size() + 1) * 0x61c88647) >>> 1);
  }

  public static int hashOf(Object object) {
    return HASHED_BY_ADDRESS.get(object.getClass()) ? identityHashCode(object) : object.hashCode();
  }

  public static int hashCode(@Nullable Object object) {
    return object == null ? 0 : hashOf(object);
  }

  public static int hash(@Nullable Object... objects) {
    return Stream.of(objects).mapToInt(Chance::hashCode).reduce(1, (sum, next) -> 31 * sum + next);
  }
}

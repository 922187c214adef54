package coach.course;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as people, spreadsheets and LMSs write them. One that could mean two things is refused. */
public final class Times {
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?i)(?<=[ T])(\\d\\d?)(?::(\\d\\d)(?::\\d\\d(?:[.,]\\d+)?)?|(?= ?[ap]\\.?m\\b))"
              + "(?: ?([ap])\\.? ?m\\b\\.?| Uhr)?");
  private static final Pattern ZONE_ALONE = Pattern.compile(" \\(?(\\p{Alpha}+/\\S+|UTC)\\)?$");
  private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)");
  private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4})");
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\d+");
  private static final List<String> LANGUAGES = List.of("en", "de", "fr", "es", "pt", "it", "nl");

  private Times() {}

  /**
   * To the minute, since several LMSs tell no more. A day alone means its last minute.
   *
   * @param zone that of a time which names none
   */
  public static Optional<ZonedDateTime> parse(String typed, ZoneId zone) {
    String text = typed.replaceAll("\\h+", " ").strip();
    Matcher clock = CLOCK.matcher(text);
    Matcher alone = ZONE_ALONE.matcher(text);
    boolean hasClock = clock.find();
    int dayEnd = hasClock ? clock.start() : alone.find() ? alone.start() : text.length();
    String named = text.substring(hasClock ? clock.end() : dayEnd).replaceAll("[ ()]", "");
    try {
      return Optional.of(
          ZonedDateTime.of(
              day(text.substring(0, dayEnd).replaceFirst("[ ,]*(T| at )?$", "")),
              hasClock ? time(clock) : LocalTime.of(23, 59),
              named.isEmpty() ? zone : zone(named)));
    } catch (DateTimeException notATime) {
      return Optional.empty();
    }
  }

  public static ZonedDateTime read(String typed, ZoneId zone) {
    return parse(typed, zone)
        .orElseThrow(
            () ->
                new BadInput(
                    "\""
                        + typed
                        + "\" is not a time, or could mean two. Write it as 2026-03-02 23:59,"
                        + " with a zone such as Europe/Berlin if you wish."));
  }

  public static String inWords(ZonedDateTime time) {
    String zone = time.getZone().getId();
    return DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm ", Locale.ENGLISH).format(time)
        + (zone.matches("Z|Etc/UTC") ? "UTC" : zone);
  }

  private static LocalTime time(Matcher clock) {
    int hour = Integer.parseInt(clock.group(1));
    int minute = clock.group(2) == null ? 0 : Integer.parseInt(clock.group(2));
    if (clock.group(3) != null && hour <= 12) {
      hour = hour % 12 + (clock.group(3).equalsIgnoreCase("p") ? 12 : 0);
    }
    return hour == 24 && minute == 0 ? LocalTime.of(23, 59) : LocalTime.of(hour, minute);
  }

  private static ZoneId zone(String name) {
    return ZoneId.of(
        ZoneId.getAvailableZoneIds().stream()
            .filter(name::equalsIgnoreCase)
            .findAny()
            .orElse(name));
  }

  private static LocalDate day(String text) {
    Matcher first = YEAR_FIRST.matcher(text);
    Matcher last = YEAR_LAST.matcher(text);
    if (first.matches()) {
      return LocalDate.of(number(first, 1), number(first, 2), number(first, 3));
    } else if (!last.matches()) {
      return dayInWords(text);
    }
    int one = number(last, 1);
    int other = number(last, 3);
    if (last.group(2).equals(".") || one > 12 || one == other) {
      return LocalDate.of(number(last, 4), other, one);
    } else if (other > 12) {
      return LocalDate.of(number(last, 4), one, other);
    }
    throw new DateTimeException("Either may be the month");
  }

  private static int number(Matcher match, int group) {
    return Integer.parseInt(match.group(group));
  }

  /** The last name of a month counts, since "mar." before it is a Tuesday in French. */
  private static LocalDate dayInWords(String text) {
    List<String> words = WORD.matcher(text).results().map(MatchResult::group).toList();
    List<String> numbers =
        words.stream()
            .filter(word -> word.matches("\\d+"))
            .sorted(Comparator.comparingInt(String::length))
            .toList();
    Optional<Month> month =
        words.stream().flatMap(word -> month(word).stream()).reduce((a, b) -> b);
    if (month.isEmpty() || !String.join(" ", numbers).matches("\\d\\d? \\d{4}")) {
      throw new DateTimeException("Not a day");
    }
    return LocalDate.of(
        Integer.parseInt(numbers.get(1)), month.get(), Integer.parseInt(numbers.get(0)));
  }

  private static Optional<Month> month(String word) {
    return Optional.ofNullable(Months.BY_NAME.get(word.toLowerCase(Locale.ROOT)));
  }

  /** A class of its own, so that the languages are loaded only for a day in words. */
  private static final class Months {
    static final Map<String, Month> BY_NAME = new HashMap<>();

    static {
      for (String language : LANGUAGES) {
        for (Month month : Month.values()) {
          for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
            String name = month.getDisplayName(style, Locale.forLanguageTag(language));
            BY_NAME.putIfAbsent(name.replace(".", "").toLowerCase(Locale.ROOT), month);
          }
        }
      }
    }
  }
}

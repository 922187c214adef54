package coach.history;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/**
 * One line of the history's log: a file as it once was.
 *
 * @param hash names its content
 * @param path from the top of the workspace
 * @param event {@link #CHECKED}, or the command that replaced it, such as "reset fizz-buzz"
 * @param successor the hash of what that command wrote in its place, or ""
 */
public record KeptVersion(Instant time, String hash, String path, String event, String successor) {
  static final String CHECKED = "checked";
  private static final int HASH_BYTES = 6;

  static String hashOf(byte[] bytes) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, HASH_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Empty for a line that a crash has cut short. */
  static Optional<KeptVersion> parse(String line) {
    String[] parts = line.split("\t", -1);
    try {
      return parts.length == 5 && parts[1].matches("\\p{XDigit}+")
          ? Optional.of(
              new KeptVersion(Instant.parse(parts[0]), parts[1], parts[2], parts[3], parts[4]))
          : Optional.empty();
    } catch (DateTimeException notATime) {
      return Optional.empty();
    }
  }

  String line() {
    return String.join("\t", time.toString(), hash, path, event, successor) + "\n";
  }

  /** The file that holds its content, in the history's folder. */
  public String fileName() {
    return hash + "-" + path.replaceAll(".*[/\\\\]", "");
  }

  public boolean wasReplaced() {
    return !event.equals(CHECKED);
  }

  /** Whether these are the very bytes that took its place. */
  public boolean gaveWayTo(byte[] bytes) {
    return successor.equals(hashOf(bytes));
  }

  /** For people, on this machine's clock. */
  public String when() {
    return DateTimeFormatter.ofPattern("EEE d MMM, HH:mm", Locale.ENGLISH)
        .format(time.atZone(ZoneId.systemDefault()));
  }
}

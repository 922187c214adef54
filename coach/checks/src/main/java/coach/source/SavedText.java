package coach.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** A file's text, and how it was saved, so that an edit can keep every other byte. */
public record SavedText(String text, Charset charset, boolean hasByteOrderMark) {
  private static final String MARK = "\uFEFF";

  /** Reads UTF-8 or UTF-16, with a byte order mark or without; or else a Western code page. */
  public static SavedText of(byte[] bytes) {
    for (Charset charset : List.of(wide(bytes), UTF_8, Charset.forName("windows-1252"))) {
      String text = new String(bytes, charset);
      if (Arrays.equals(text.getBytes(charset), bytes)) {
        return new SavedText(
            text.startsWith(MARK) ? text.substring(1) : text, charset, text.startsWith(MARK));
      }
    }
    return new SavedText(new String(bytes, ISO_8859_1), ISO_8859_1, false);
  }

  private static Charset wide(byte[] bytes) {
    String start = HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length));
    if (start.matches("fffe.*|..00..00")) {
      return StandardCharsets.UTF_16LE;
    }
    return start.matches("feff.*|00..00..") ? StandardCharsets.UTF_16BE : UTF_8;
  }

  /** Other text, saved in the same way. */
  public byte[] encode(String edited) {
    return ((hasByteOrderMark ? MARK : "") + edited).getBytes(charset);
  }
}

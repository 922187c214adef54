package coach.check;

import java.io.Serializable;

/** Words that stand in place of a value, and so are shown without quotes. */
public record Phrase(String words) implements Serializable {
  /** What a dialogue gives when it should have ended. A rule may ask for it. */
  public static final Phrase ONE_MORE_LINE = new Phrase("a request for one more line");

  @Override
  public String toString() {
    return words;
  }
}

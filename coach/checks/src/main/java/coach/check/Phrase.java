package coach.check;

/** Words that stand in place of a value, and so are shown without quotes. */
public record Phrase(String words) {
  /** What a turn or a game gives when it should have ended. A rule may ask for it. */
  public static final Phrase ONE_MORE_LINE = new Phrase("a request for one more line");

  @Override
  public String toString() {
    return words;
  }
}

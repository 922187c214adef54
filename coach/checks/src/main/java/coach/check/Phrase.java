package coach.check;

/** Words that stand in place of a value, and so are shown without quotes. */
public record Phrase(String words) {
  @Override
  public String toString() {
    return words;
  }
}

package coach.check;

/** The rule that two objects of one class keep apart. */
public final class Sharing {
  private Sharing() {}

  /** Takes what one object showed before and after something was done to a second one. */
  public static void mustNotShow(String noun, Object before, Object after) {
    if (!before.equals(after)) {
      throw Mismatch.of(before, after)
          .after("With a second " + noun + " in use, this one should be just the same.")
          .because(
              "State leaks between two "
                  + noun
                  + "s. A static field is shared by every object of its class, and a field without static is each object's own.");
    }
  }
}

package coach.check;

import coach.result.Place;
import coach.result.Quote;
import coach.sandbox.Frames;
import coach.sandbox.Refused;
import java.io.Serializable;
import java.util.Objects;
import java.util.stream.Stream;

/** An exception that the reference throws on purpose, as an answer. Its message is free. */
record Raised(String type) implements Serializable {
  /** Takes what the reference has thrown. Only a throw statement of its own is on purpose. */
  static Object orFlaw(Throwable thrown, Frames frames, String input) {
    StackTraceElement[] trace = thrown.getStackTrace();
    Thrown words = new Thrown(thrown, frames);
    boolean isMeant =
        thrown instanceof Exception
            && trace.length > 0
            && frames.code().has(trace[0].getClassName())
            && frames
                .stage()
                .course()
                .reference()
                .text(Place.of(trace[0]).file())
                .map(
                    text ->
                        Quote.of(Place.of(trace[0]), text)
                            .code()
                            .matches(".*\\b(throw|new \\w+Exception)\\b.*"))
                .orElse(false);
    return isMeant
        ? new Raised(Refused.typeOf(thrown).getName())
        : new Recorded.Flaw(
            "On the input "
                + input
                + ", the reference "
                + words.what()
                + ". "
                + words.why()
                + " Mend it, or leave such inputs out with where(...).");
  }

  boolean accepts(Throwable thrown) {
    return Stream.<Class<?>>iterate(thrown.getClass(), Objects::nonNull, Class::getSuperclass)
        .anyMatch(it -> it.getName().equals(type));
  }

  @Override
  public String toString() {
    String name = type.replaceAll(".*[.$]", "");
    return ("AEIOU".indexOf(name.charAt(0)) < 0 ? "a " : "an ") + name;
  }
}

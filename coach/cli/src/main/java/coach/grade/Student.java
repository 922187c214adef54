package coach.grade;

import coach.intake.Label;
import coach.intake.Lms;
import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Who someone is.
 *
 * @param name one that no one else in the class has, and that is safe to print
 * @param lms whose ids the label has
 */
public record Student(String name, Lms lms, Label label) {
  /** What else they may be called, the surest first. */
  Stream<String> aliases() {
    return Stream.concat(label.aliases().stream(), Stream.of(label.name()));
  }

  /** A name without what differs between two places that write it. */
  static String bare(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s,_.-]", "");
  }
}

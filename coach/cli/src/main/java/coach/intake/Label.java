package coach.intake;

import java.util.List;

/**
 * What a download says about one of its entries. A part that it does not tell is "".
 *
 * @param id what tells this student from the others
 * @param submitted when, as {@code 2026-04-26 17:34:00}, so that later ones sort last
 * @param late "yes" or "no"
 * @param feedbackPrefix how a file's name must begin for the LMS to give it to this student
 * @param aliases other things that a gradebook may call the student
 */
public record Label(
    String id,
    String name,
    String submitted,
    String late,
    String feedbackPrefix,
    List<String> aliases) {
  static Label of(String id, String name) {
    return new Label(id, name, "", "", "", List.of());
  }

  Label at(String time) {
    return new Label(id, name, time, late, feedbackPrefix, aliases);
  }

  Label late(boolean isLate) {
    return new Label(id, name, submitted, isLate ? "yes" : "no", feedbackPrefix, aliases);
  }

  Label answeredAs(String prefix) {
    return new Label(id, name, submitted, late, prefix, aliases);
  }

  Label alias(List<String> others) {
    return new Label(id, name, submitted, late, feedbackPrefix, others);
  }
}

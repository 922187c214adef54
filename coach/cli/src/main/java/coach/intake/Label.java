package coach.intake;

import java.util.List;

/**
 * What a download says about one of its entries. A part that it does not tell is "".
 *
 * @param id what tells this student from the others
 * @param submitted when, as {@code 2026-04-26 17:34:00}, so that later ones sort last
 * @param late "yes" or "no"
 * @param feedbackPrefix how a file's name must begin for the LMS to give it to this student
 * @param shownAs the name that the LMS then gives that file, if it is not the file's own
 * @param aliases other things that a gradebook may call the student
 */
public record Label(
    String id,
    String name,
    String submitted,
    String late,
    String feedbackPrefix,
    String shownAs,
    List<String> aliases) {
  public static Label of(String id, String name) {
    return new Label(id, name, "", "", "", "", List.of());
  }

  Label at(String time) {
    return new Label(id, name, time, late, feedbackPrefix, shownAs, aliases);
  }

  Label late(boolean isLate) {
    return new Label(id, name, submitted, isLate ? "yes" : "no", feedbackPrefix, shownAs, aliases);
  }

  Label answeredAs(String prefix, String fileName) {
    return new Label(id, name, submitted, late, prefix, fileName, aliases);
  }

  Label alias(List<String> others) {
    return new Label(id, name, submitted, late, feedbackPrefix, shownAs, others);
  }
}

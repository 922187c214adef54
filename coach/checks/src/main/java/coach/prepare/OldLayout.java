package coach.prepare;

import coach.course.Bundle;
import coach.course.Course;
import coach.course.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Names the move for each file of an author's that is where earlier releases had it. */
public final class OldLayout {
  private static final Map<String, String> MOVES =
      Map.of(
          "coach/stages/",
          Places.HINTS,
          "coach/testing/",
          Places.TESTING,
          "coach/second/",
          Places.SECOND,
          "coach/starters/",
          "");

  private OldLayout() {}

  /** Only where a stage would otherwise go without its data, or cannot be read anyway. */
  static void lookOver(Path folder, Course course, Problems problems) throws IOException {
    if (!problems.all().isEmpty()
        || course.withElectives().stream()
            .anyMatch(
                stage -> Files.exists(folder.resolve("coach/stages/" + stage.id() + ".txt")))) {
      addMoves(folder, problems);
    }
  }

  public static void addMoves(Path folder, Problems problems) throws IOException {
    for (Map.Entry<String, String> move : new TreeMap<>(MOVES).entrySet()) {
      for (String file :
          Bundle.read(folder, List.of(move.getKey().replaceFirst("/$", ""))).files().keySet()) {
        problems.add(
            file,
            0,
            move.getValue().isEmpty()
                ? "This is not read, since starters are made from the reference. Delete it."
                : "This is not read here. Move it to "
                    + file.replace(move.getKey(), move.getValue()));
      }
    }
  }

  /** For an error of javac's that names a class or a method which has gone. */
  static String adviceOn(String error) {
    return error.matches(
            "(?s).*\\b(class (Fault|Basics|Boardwork|Model)|method (gives|obeys))\\b.*")
        ? "\nCHANGELOG.md says what takes its place."
        : "";
  }
}

package coach.project;

import coach.course.Assignment;
import coach.course.Bundle;
import coach.course.Sources;
import coach.proof.Trials;
import coach.proof.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The programs of course/catalogue/project, each written from the lessons alone. */
public final class Programs {
  public static final String FOLDER = "tictactoe/project/";
  public static final String MAIN = FOLDER + "Main.java";
  static final String VARIANT =
      "{rows: 5, columns: 4, in-a-row: 3, marks: AB, gravity: false, line: loses}";
  private static final Path ALL = Path.of("..", "..", "course", "catalogue", "project", "programs");

  private Programs() {}

  public static List<String> forTheUsualGame() {
    return Stream.of(ALL.toFile().list())
        .filter(name -> !name.startsWith("variant-"))
        .sorted()
        .toList();
  }

  /** The starters, and this program. */
  public static Sources named(String name) {
    try {
      return Trials.COURSE
          .starters()
          .with(Bundle.read(ALL, List.of(name)).under(name + "/").in(FOLDER).sources());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Sources with(Variant mistake) {
    List<String> texts = mistake.data().texts();
    return Trials.edited(
        named(mistake.value("program").orElseThrow()),
        FOLDER + mistake.value("file").orElseThrow(),
        texts.get(0),
        texts.size() > 1 ? texts.get(1) : "");
  }

  static Sources withMain(String body) {
    return Trials.COURSE
        .starters()
        .with(
            MAIN,
            "package tictactoe.project;\npublic class Main {\npublic static void main(String[] args) {\n"
                + body
                + "\n}\n}\n");
  }

  static Assignment setting(String game, Path folder) throws IOException {
    return Assignment.read(
        Trials.COURSE,
        Files.writeString(
            folder.resolve(Assignment.FILE), "stages: project\ngame: " + game + "\n"));
  }
}

package coach.proof;

import static coach.proof.Trials.COURSE;

import coach.course.DataFile;
import coach.course.Sources;
import coach.course.Stage;
import coach.source.Snippet;
import coach.source.Swap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file of course/catalogue: members that replace some of the reference's. */
public record Variant(String name, DataFile data) {
  public static List<Variant> in(String folder) {
    return in(Path.of("..", "..", "course", "catalogue", folder));
  }

  static List<Variant> in(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".txt"))
          .sorted()
          .map(Variant::read)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Variant mistake(String id) {
    return read(Path.of("..", "..", "course", "catalogue", "mistakes", id + ".txt"));
  }

  private static Variant read(Path file) {
    try {
      return new Variant(
          file.getFileName().toString().replace(".txt", ""),
          DataFile.parse(Files.readString(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Optional<String> value(String key) {
    return data.value(key);
  }

  public String members() {
    return data.texts().get(0) + "\n";
  }

  public List<Stage> stages() {
    return data.values("stage").stream().map(COURSE::find).toList();
  }

  public Sources sources() {
    return Swap.of(COURSE.reference(), Snippet.asFileOf(stages().get(0), members()), stages());
  }

  @Override
  public String toString() {
    return name;
  }
}

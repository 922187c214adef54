package coach.proof;

import coach.course.Course;
import coach.course.Stage;
import coach.source.Kit;
import coach.source.Snippet;
import coach.source.Sources;
import coach.source.Swap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A file of coach/mistakes or coach/answers: members that replace some of the reference's. */
public record Variant(String name, Map<String, List<String>> header, String members) {
  public static List<Variant> in(String folder) {
    try (Stream<Path> files = Files.list(Path.of("..", folder))) {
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
    return read(Path.of("..", "mistakes", id + ".txt"));
  }

  private static Variant read(Path file) {
    try {
      String[] parts = Files.readString(file).replace("\r\n", "\n").split("\n---\n", 2);
      Map<String, List<String>> header = new HashMap<>();
      parts[0]
          .lines()
          .map(line -> line.split(": ", 2))
          .forEach(pair -> header.computeIfAbsent(pair[0], key -> new ArrayList<>()).add(pair[1]));
      return new Variant(file.getFileName().toString().replace(".txt", ""), header, parts[1]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Optional<String> value(String key) {
    return header.getOrDefault(key, List.of()).stream().findFirst();
  }

  public List<Stage> stages() {
    return header.get("stage").stream().map(Course::find).toList();
  }

  public Sources sources() {
    return Swap.of(Kit.reference(), Snippet.asFileOf(stages().get(0), members), stages());
  }

  @Override
  public String toString() {
    return name;
  }
}

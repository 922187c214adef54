package coach.course;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file of the course's data: lines of {@code key: value}, and then texts, each below a {@code
 * ---}.
 */
public record DataFile(Map<String, List<String>> header, List<String> texts) {
  public static DataFile parse(String text) {
    List<String> parts = List.of(("\n" + text).replace("\r\n", "\n").split("\n---\n"));
    Map<String, List<String>> header = new HashMap<>();
    parts
        .get(0)
        .lines()
        .map(line -> line.split(":", 2))
        .filter(pair -> pair.length == 2)
        .forEach(
            pair -> header.computeIfAbsent(pair[0], key -> new ArrayList<>()).add(pair[1].strip()));
    return new DataFile(header, parts.stream().skip(1).map(String::stripTrailing).toList());
  }

  public List<String> values(String key) {
    return header.getOrDefault(key, List.of());
  }

  public Optional<String> value(String key) {
    return values(key).stream().findFirst();
  }
}

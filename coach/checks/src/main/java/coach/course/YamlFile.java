package coach.course;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * A small file of YAML, read as bare nodes, which know their lines, and turn no text into a number.
 */
public final class YamlFile {
  private static final int LARGEST = 100_000;

  private final Path file;
  private final String what;

  /** Takes what the file should be, such as "an assignment". */
  public YamlFile(Path file, String what) {
    this.file = file;
    this.what = what;
  }

  public @Nullable Node top() {
    try {
      return new Yaml().compose(new StringReader(text()));
    } catch (MarkedYAMLException e) {
      Mark mark = e.getContextMark() == null ? e.getProblemMark() : e.getContextMark();
      boolean isInBlock = String.valueOf(e.getContext()).contains("block");
      throw new BadInput(
          at(isInBlock ? e.getProblemMark() : mark)
              + "This is not YAML ("
              + e.getProblem().strip()
              + "). Look for a missing bracket or space, or a colon in a text without quotes.");
    } catch (YAMLException e) {
      throw new BadInput(file + " is not " + what + ": save it as plain text.");
    }
  }

  /** Word processors put in their own spaces and quotes. */
  String text() {
    try {
      if (!Files.exists(file)) {
        throw new BadInput("There is no file " + file + ".");
      } else if (Files.isDirectory(file) || Files.size(file) > LARGEST) {
        throw new BadInput(file + " is not " + what + ", which is a few lines of YAML.");
      }
      return SavedText.of(Files.readAllBytes(file))
          .text()
          .replaceAll("[\\p{Cf}\\x1a]", "")
          .replaceAll("\\h", " ");
    } catch (IOException e) {
      throw new BadInput(file + " could not be read.");
    }
  }

  List<NodeTuple> pairs(@Nullable Node node, String advice) {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue();
    } else if (node == null || isBlank(node)) {
      return List.of();
    }
    throw wrong(node, advice);
  }

  public Map<String, Node> keys(@Nullable Node node, List<String> known, String advice) {
    Map<String, Node> found = new HashMap<>();
    for (NodeTuple pair : pairs(node, advice)) {
      String typed = text(pair.getKeyNode());
      String key = typed.toLowerCase(Locale.ROOT);
      if (!known.contains(key)) {
        String nearest =
            known.stream()
                .filter(each -> each.startsWith(key))
                .findFirst()
                .orElse(Spelling.nearest(key, known));
        throw wrong(
            pair.getKeyNode(), "There is no key \"" + typed + "\". Did you mean " + nearest + "?");
      } else if (found.put(key, pair.getValueNode()) != null) {
        throw wrong(pair.getKeyNode(), "The key " + key + " is there twice.");
      }
    }
    return found;
  }

  /** Each value of a list; or the one value; or none. */
  public <T> List<T> values(@Nullable Node node, Function<String, T> read) {
    List<Node> items =
        node instanceof SequenceNode list ? list.getValue() : Stream.ofNullable(node).toList();
    return items.stream().flatMap(item -> Stream.ofNullable(value(item, read))).toList();
  }

  /** Null if the key is absent, or has no value. */
  public <T> @Nullable T value(@Nullable Node node, Function<String, @Nullable T> read) {
    if (node == null || isBlank(node)) {
      return null;
    }
    String text = text(node);
    try {
      return read.apply(text);
    } catch (BadInput e) {
      throw wrong(node, String.valueOf(e.getMessage()));
    }
  }

  public static int whole(String text) {
    if (!text.matches("\\d{1,4}(\\.0+)?")) {
      throw new BadInput("\"" + text + "\" is not a whole number.");
    }
    return new BigDecimal(text).intValue();
  }

  public static boolean yesOrNo(String text) {
    if (!text.matches("(?i)true|yes|on|false|no|off")) {
      throw new BadInput("\"" + text + "\" is neither true nor false.");
    }
    return text.matches("(?i)true|yes|on");
  }

  private static boolean isBlank(Node node) {
    return node instanceof ScalarNode scalar && scalar.getValue().matches("\\s*|~|null");
  }

  private String text(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip().replaceFirst("^[“„‘](.*)[”“’]$", "$1");
    }
    throw wrong(node, "One plain value belongs here.");
  }

  public BadInput wrong(@Nullable Node node, String why) {
    return new BadInput(at(node == null ? null : node.getStartMark()) + why);
  }

  private String at(@Nullable Mark mark) {
    return file + (mark == null ? "" : ", line " + (mark.getLine() + 1)) + ": ";
  }
}

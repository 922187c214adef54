package coach.intake;

import coach.course.BadInput;
import coach.source.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** The files in which Gradescope and Blackboard say who their students are. */
final class Submitters {
  private static final Pattern RECEIPT = Pattern.compile("[^:\\n]+: (.*) \\((.+)\\)");

  /** By the id that an entry's name gives. A group has several. */
  private final Map<String, List<Label>> people = new HashMap<>();

  Submitters(Lms lms, List<Entry> entries) throws IOException {
    for (Entry entry : entries) {
      if (lms == Lms.GRADESCOPE && entry.name().equals("submission_metadata.yml")) {
        readMetadata(entry);
      } else if (lms == Lms.BLACKBOARD && isReceipt(entry)) {
        readReceipt(entry, lms.read(entry).label());
      }
    }
  }

  static boolean isReceipt(Entry entry) {
    return entry.name().matches("(?s).*_attempt_[\\d-]{19}\\.txt");
  }

  /** Whom an entry with this label belongs to. */
  List<Label> behind(Label label) {
    return people.getOrDefault(label.id(), List.of(label)).stream()
        .map(person -> label.submitted().isEmpty() ? person : person.at(label.submitted()))
        .toList();
  }

  /** Only the receipt tells where a title ends and a user name with an underscore begins. */
  private void readReceipt(Entry receipt, Label label) throws IOException {
    try (InputStream in = receipt.open()) {
      Matcher name = RECEIPT.matcher(SavedText.of(in.readNBytes(1000)).text());
      if (name.lookingAt() && label.id().endsWith("_" + name.group(2))) {
        people.put(
            label.id(), List.of(Label.of(label.id(), name.group(2)).alias(List.of(name.group(1)))));
      }
    }
  }

  /** Read as bare nodes, so that no object is made from it and an id keeps its leading zeros. */
  private void readMetadata(Entry metadata) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    try (InputStream in = metadata.open()) {
      String text = SavedText.of(in.readAllBytes()).text();
      fields(new Yaml(options).compose(new StringReader(text))).forEach(this::readSubmission);
    } catch (YAMLException e) {
      throw new BadInput(metadata.name() + " is damaged: export the submissions again.");
    }
  }

  private void readSubmission(String folder, Node node) {
    Map<String, Node> submission = fields(node);
    String time = text(submission, ":created_at").replaceFirst("\\.\\d+", "");
    if (submission.get(":submitters") instanceof SequenceNode submitters) {
      for (Node each : submitters.getValue()) {
        Map<String, Node> person = fields(each);
        String name = text(person, ":name");
        List<String> aliases = List.of(text(person, ":sid"), text(person, ":email"));
        people
            .computeIfAbsent(folder, key -> new ArrayList<>())
            .add(
                Label.of(
                        String.join(" ", aliases).isBlank() ? folder + name : aliases.toString(),
                        name.isBlank() ? folder : name)
                    .at(time)
                    .alias(aliases));
      }
    }
  }

  private static Map<String, Node> fields(@Nullable Node node) {
    Map<String, Node> fields = new HashMap<>();
    if (node instanceof MappingNode mapping) {
      for (var field : mapping.getValue()) {
        if (field.getKeyNode() instanceof ScalarNode key) {
          fields.put(key.getValue(), field.getValueNode());
        }
      }
    }
    return fields;
  }

  private static String text(Map<String, Node> fields, String key) {
    return fields.get(key) instanceof ScalarNode value ? value.getValue() : "";
  }
}

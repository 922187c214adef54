package coach.evidence;

import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.VARIABLE;
import static java.util.Objects.requireNonNull;

import coach.course.DataFile;
import coach.course.Resources;
import coach.course.Text;
import coach.result.Comparison;
import coach.result.Place;
import coach.result.Words;
import coach.tree.Node;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a rule says. In its file, each begins with a line that has its id. Then come its sentences,
 * and after an empty line an example.
 *
 * @param rank its place in the file: the first that applies is the one most worth saying
 * @param explains a wrong answer, and whatever other kinds its first line names
 */
public record Wording(
    String id,
    int rank,
    Set<Comparison.Wrong> explains,
    boolean needsBadEntry,
    String text,
    String example) {
  private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");
  private static final int LONGEST_QUOTE = 48;

  private static final Map<String, Wording> OF_RUNS = read("coach/evidence/findings.txt");

  /** For what a probe or an edit has found. */
  public static Wording of(String id) {
    return requireNonNull(OF_RUNS.get(id), id);
  }

  public static Map<String, Wording> read(String file) {
    Map<String, Wording> all = new LinkedHashMap<>();
    for (String entry : DataFile.parse(Resources.text(file)).texts()) {
      String[] parts = entry.split("\n\n", 2);
      String[] lines = parts[0].split("\n", 2);
      List<String> words = List.of(lines[0].split(" "));
      Set<Comparison.Wrong> explains = EnumSet.of(Comparison.Wrong.ANSWER);
      Stream.of(Comparison.Wrong.values())
          .filter(it -> words.contains(it.name()))
          .forEach(explains::add);

      all.put(
          words.get(0),
          new Wording(
              words.get(0),
              all.size(),
              explains,
              words.contains("after-a-bad-entry"),
              lines[1].replace('\n', ' '),
              parts.length > 1 ? parts[1] : ""));
    }
    return all;
  }

  /** The wordings of both, with the first's ranked ahead. */
  public static Map<String, Wording> both(Map<String, Wording> first, Map<String, Wording> second) {
    Map<String, Wording> all = new HashMap<>(first);
    second.forEach(
        (id, it) ->
            all.putIfAbsent(
                id,
                new Wording(
                    id,
                    first.size() + it.rank,
                    it.explains,
                    it.needsBadEntry,
                    it.text,
                    it.example)));
    return all;
  }

  /** Fills in {0}, {1} and so on. A node is quoted, and a place reads "line 7". */
  public Words with(List<Object> values) {
    List<Object> pieces = new ArrayList<>();
    Matcher blank = BLANK.matcher(text);
    int done = 0;
    while (blank.find()) {
      pieces.add(text.substring(done, blank.start()));
      pieces.add(shown(values.get(Integer.parseInt(blank.group(1)))));
      done = blank.end();
    }
    pieces.add(text.substring(done));
    return Words.of(pieces.toArray()).ofKind(id);
  }

  private static Object shown(Object value) {
    if (value instanceof Node node) {
      return node.is(VARIABLE, METHOD)
          ? node.name()
          : Text.cut(node.source().replaceAll("\\s*\\R\\s*|\\t", " "), LONGEST_QUOTE);
    }
    return value instanceof Place place ? Words.line(place) : value;
  }
}

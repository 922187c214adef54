package coach.trace;

import static java.util.stream.Collectors.joining;

import coach.result.Place;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One file, and the probes that are to go into it. Text is only added, and never a line end. */
final class ProbedFile {
  private static final Pattern LITERAL_OR_GAP =
      Pattern.compile(
          "(\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\])')|(?:\\s|//[^\\n]*+|/\\*(?s:.*?)\\*/)++");
  private static final int LONGEST = 600;

  private record Insertion(int position, boolean isLast, String text) {}

  private record Wrap(String before, String after) {}

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final String text;
  private final String probes;
  private final List<Site> sites;
  private final List<Insertion> insertions = new ArrayList<>();
  private final Map<Tree, List<Wrap>> wraps = new HashMap<>();

  /**
   * Takes the name by which the code is to call {@link ProbeCalls}, and a list to add its sites to.
   */
  ProbedFile(
      CompilationUnitTree unit,
      SourcePositions positions,
      String text,
      String probes,
      List<Site> sites) {
    this.unit = unit;
    this.positions = positions;
    this.text = text;
    this.probes = probes;
    this.sites = sites;
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  /** Below 0 for what the compiler made up. */
  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  Site.Span span(int from, int to) {
    return new Site.Span(unit.getSourceFile().getName(), from, to);
  }

  Place place(int position) {
    return new Place(
        unit.getSourceFile().getName(), (int) unit.getLineMap().getLineNumber(position));
  }

  /** Where a word next occurs, outside comments and literals; or else where the search began. */
  int find(String word, int from) {
    Matcher skipped = LITERAL_OR_GAP.matcher(text);
    int position = from;
    while (position < text.length() && !text.startsWith(word, position)) {
      position = skipped.region(position, text.length()).lookingAt() ? skipped.end() : position + 1;
    }
    return position < text.length() ? position : from;
  }

  /** A stretch of the source on one line, without its comments. */
  String code(int from, int to) {
    String code = text.substring(from, Math.max(from, Math.min(to, from + LONGEST)));
    return LITERAL_OR_GAP
        .matcher(code)
        .replaceAll(
            found ->
                found.group(1) != null
                    ? "$1"
                    : code.startsWith(".", found.end()) && found.group().contains("\n") ? "" : " ");
  }

  int number(Site site) {
    sites.add(site);
    return sites.size() - 1;
  }

  String call(String probe, Object... arguments) {
    return Stream.of(arguments)
        .map(String::valueOf)
        .collect(joining(", ", probes + "." + probe + "(", ")"));
  }

  String at(Site site) {
    return call("at", number(site));
  }

  /** Has an expression's value pass through a probe. Takes Java for the site's number. */
  void watch(Tree expression, Object site) {
    wrap(expression, probes + ".value(" + site + ", ", ")");
  }

  /** Of two wraps around one tree, the earlier is the outer. */
  void wrap(Tree tree, String before, String after) {
    wraps.computeIfAbsent(tree, key -> new ArrayList<>()).add(new Wrap(before, after));
  }

  /** Puts in a tree's wraps, around whatever the work puts in. */
  void around(Tree tree, Runnable work) {
    List<Wrap> all = wraps.getOrDefault(tree, List.of());
    all.forEach(wrap -> insert(start(tree), wrap.before()));
    work.run();
    for (int i = all.size() - 1; i >= 0; i--) {
      insert(end(tree), all.get(i).after());
    }
  }

  void insert(int position, String added) {
    insertions.add(new Insertion(position, false, added));
  }

  /** Goes after whatever else is put in at this position, before or later. */
  void insertLast(int position, String added) {
    insertions.add(new Insertion(position, true, added));
  }

  String probed() {
    StringBuilder probed = new StringBuilder();
    int done = 0;
    insertions.sort(Comparator.comparingInt(Insertion::position).thenComparing(Insertion::isLast));
    for (Insertion next : insertions) {
      probed.append(text, done, next.position()).append(next.text());
      done = next.position();
    }
    return probed.append(text, done, text.length()).toString();
  }
}

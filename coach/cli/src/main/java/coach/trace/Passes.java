package coach.trace;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses which rounds of a loop to show, and sums up the others. */
final class Passes {
  private static final int MOST_UNFOLDED = 12;
  private static final int MOST_ANSWERS = 9;

  private final LoopRun loop;
  private final Set<Integer> shown = new HashSet<>();
  private final int main;
  private final int end;
  private final int fold;

  Passes(LoopRun loop, int fold) {
    this.loop = loop;
    this.fold = fold;
    if (loop.isEndless) {
      end = sameFrom() < loop.passes - 2 ? Math.max(2, sameFrom() + 1) : 3;
      main = end - 1;
    } else {
      end = loop.rounds.size();
      main =
          IntStream.range(0, end)
              .filter(round -> Happening.isMarked(loop.rounds.get(round)))
              .findFirst()
              .orElse(loop.passes - 1);
    }
    boolean isMarked = main >= 0 && Happening.isMarked(loop.rounds.get(main));
    if (fold <= 0 && end <= MOST_UNFOLDED && (!isMarked || fold < 0)) {
      IntStream.range(0, end).forEach(shown::add);
    } else if (fold <= Folding.TIGHTEST || isMarked) {
      choose(isMarked);
    }
  }

  /** The first passes, the last up to the main one, and those that take a way not yet seen. */
  private void choose(boolean isMarked) {
    int first = fold <= 1 ? 2 : fold <= 4 ? 1 : 0;
    IntStream.range(0, Math.min(first, main)).forEach(shown::add);
    IntStream.rangeClosed(main - (fold <= 1 || (isMarked && fold <= 2) ? 1 : 0), main)
        .forEach(shown::add);
    if (!isMarked || end - 1 == main + 1) {
      shown.add(end - 1);
    }
    Set<String> ways = new HashSet<>();
    IntStream.range(0, Math.min(main, 100))
        .filter(round -> ways.add(way(round)) && round > 0)
        .limit(fold <= 2 ? 3 : fold == 3 ? 1 : 0)
        .forEach(shown::add);
  }

  private String way(int round) {
    return Happening.stepsOf(loop.rounds.get(round))
        .map(
            step ->
                step.line.position()
                    + step.line.code()
                    + step.notes().stream().anyMatch(note -> note.brief().endsWith("true")))
        .distinct()
        .collect(joining());
  }

  /** Everything on a pass but its number. */
  private List<Object> story(int round) {
    return Happening.stepsOf(loop.rounds.get(round))
        .<Object>flatMap(step -> Stream.concat(Stream.of(step.line), step.notes().stream()))
        .filter(each -> !(each instanceof Note note && note.full().startsWith("pass ")))
        .toList();
  }

  /** The first round after which all that were recorded whole are alike. */
  private int sameFrom() {
    int round = loop.passes - 2;
    List<Object> last = story(round);
    while (round > 0 && story(round - 1).equals(last)) {
      round--;
    }
    return round;
  }

  String whyEndless() {
    return sameFrom() < loop.passes - 2
        ? "every pass is now the same"
        : "still going at pass " + (loop.passes - 1);
  }

  int end() {
    return end;
  }

  boolean isShown(int round) {
    return shown.contains(round);
  }

  boolean isMain(int round) {
    return round == main;
  }

  /** Whether there is room to give each of these folded passes a line. */
  boolean listsEach(int from, int to) {
    return from < to
        && to <= loop.passes
        && to - from <= (fold <= 4 ? MOST_ANSWERS : fold == 5 ? 1 : 0);
  }

  /** What a pass came to, in as many of its notes as there is room for. */
  String digest(int round, int width) {
    List<Happening> nodes = loop.rounds.get(round);
    List<Note> notes = new ArrayList<>();
    notes(nodes, Note.Kind.TYPED).forEach(notes::add);
    notes(nodes, Note.Kind.ANSWER).forEach(notes::add);
    boolean tellsTheWay = notes.isEmpty();
    for (Happening node : nodes) {
      for (Note note : own(List.of(node)).flatMap(step -> step.notes().stream()).toList()) {
        if (note.kind() == Note.Kind.CHANGE
            && !(node instanceof LoopRun inner && inner.locals.contains(note.subject()))) {
          notes.removeIf(
              earlier -> earlier.kind() == note.kind() && earlier.subject().equals(note.subject()));
          notes.add(note);
        } else if (tellsTheWay
            && node instanceof Step
            && !node.equals(nodes.get(0))
            && (note.kind() == Note.Kind.OUTCOME || note.kind() == Note.Kind.PRINTED)) {
          notes.add(note);
        }
      }
    }
    StringBuilder line = new StringBuilder("pass " + (loop.forgotten + round + 1));
    String gap = ": ";
    for (Note note : notes) {
      if (line.length() + gap.length() + note.brief().length() > width) {
        return line + (line.length() + ", ...".length() > width ? "" : gap + "...");
      }
      line.append(gap).append(note.brief());
      gap = ", ";
    }
    return line.toString();
  }

  /** What was read, what each recursive call gave, and where that left what outlives the loop. */
  String summary(int from, int to) {
    List<Happening> nodes = loop.rounds.subList(from, to).stream().flatMap(List::stream).toList();
    List<String> lines = new ArrayList<>(List.of(typed(nodes)));
    notes(nodes, Note.Kind.ANSWER).limit(MOST_ANSWERS).forEach(note -> lines.add(note.brief()));
    Map<String, String> latest = new LinkedHashMap<>();
    own(nodes)
        .flatMap(step -> step.notes().stream())
        .filter(note -> note.kind() == Note.Kind.CHANGE && !loop.locals.contains(note.subject()))
        .forEach(note -> latest.put(note.subject(), "now " + note.brief()));
    latest.values().stream().limit(3).forEach(lines::add);
    return String.join("\n", lines).strip();
  }

  private static Stream<Step> own(List<Happening> nodes) {
    return nodes.stream()
        .flatMap(
            node ->
                node instanceof LoopRun inner
                    ? inner.rounds.stream().flatMap(Passes::own)
                    : Stream.of((Step) node));
  }

  static String typed(List<Happening> nodes) {
    String all = notes(nodes, Note.Kind.TYPED).map(Note::subject).collect(joining(", "));
    return all.isEmpty() ? "" : Text.cut("reads " + all, 66);
  }

  private static Stream<Note> notes(List<Happening> nodes, Note.Kind kind) {
    return Happening.stepsOf(nodes)
        .flatMap(step -> step.notes().stream())
        .filter(note -> note.kind() == kind);
  }
}

package coach.trace;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.result.Trace.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Turns recorded calls into rows. The tighter the fold, the fewer passes and calls are shown; and
 * what lies off the way to the end, or to a marked row, is folded tighter than what lies on it.
 */
final class Folding {
  static final int LOOSEST = -2;
  static final int TIGHTEST = 6;

  /** From these on: pictures and printed text take one line; calls off the way are not opened. */
  private static final int BRIEF = 5;

  private static final int CLOSED = 4;
  private static final int NOTE_WIDTH = 34;
  private static final int DIGEST_WIDTH = 69;
  private static final int MOST_INDENT = 7;
  private static final int LEVELS_OF_RECURSION = 2;

  private final String file;
  private final int onTheWay;
  private final List<Row> rows = new ArrayList<>();

  /** How each variable looked when it was last shown. */
  private final Map<String, String> drawn = new HashMap<>();

  private Folding(String file, int onTheWay) {
    this.onTheWay = onTheWay;
    this.file = file;
  }

  /** Takes the file that the learner is in, whose methods need no class name. */
  static List<Row> rows(
      List<Call> calls, Set<Call> kept, boolean hasFailed, String file, int fold) {
    Folding folding = new Folding(file, fold);

    List<Call> skipped = new ArrayList<>();
    Optional<Call> main = main(calls.stream().filter(kept::contains).toList(), hasFailed);
    for (Call call : calls) {
      if (!kept.contains(call)) {
        skipped.add(call);
        continue;
      }
      folding.skip(skipped);
      boolean isMain = main.equals(Optional.of(call));
      if (isMain || fold < CLOSED) {
        folding.call(call, isMain ? fold : fold + 1, 0, 0);
      } else {
        folding.add(call.head, 0, call.text, call.hasResult ? "gives " + call.resultText : "");
      }
    }
    folding.skip(skipped);
    return folding.rows;
  }

  /** The call that is marked; or the last of a run that fails; or else the first that does work. */
  private static Optional<Call> main(List<Call> calls, boolean hasFailed) {
    return calls.stream()
        .filter(call -> hasFailed ? Happening.isMarked(call.nodes) : !call.method.isConstructor())
        .findFirst()
        .or(() -> calls.stream().reduce((earlier, later) -> later));
  }

  private void skip(List<Call> calls) {
    String results =
        calls.stream()
            .filter(call -> call.hasResult)
            .map(call -> call.resultText)
            .distinct()
            .collect(joining(", "));
    String gives =
        results.isEmpty()
            ? ""
            : Text.cut((calls.size() == 1 ? "gives " : "they give ") + results, 90);
    if (calls.size() == 1) {
      aside(0, calls.get(0).text, gives);
    } else if (!calls.isEmpty()) {
      aside(
          0,
          calls.size()
              + " more calls of "
              + calls.stream().map(call -> call.method.name()).distinct().collect(joining(", ")),
          gives);
    }
    calls.clear();
  }

  private void call(Call call, int fold, int indent, int recursion) {
    Site.Method method = call.method;
    String type = method.className().substring(method.className().lastIndexOf('.') + 1);
    boolean isElsewhere = !method.span().file().equals(file) && !method.isConstructor();
    add(
        call.head,
        indent,
        (isElsewhere ? type + "." : "") + method.head().code(),
        notes(call.head, indent == 0 ? Math.min(fold, BRIEF - 1) : fold, false));
    nodes(call.nodes, fold, indent, recursion);
  }

  private void nodes(List<Happening> nodes, int fold, int indent, int recursion) {
    int most = fold <= 0 ? 20 : Math.max(1, 5 - fold);
    for (int i = 0; i < nodes.size(); i++) {
      int run =
          (int)
              nodes.subList(i, nodes.size()).stream()
                  .takeWhile(node -> node instanceof Step step && step.line.inLambda())
                  .count();
      if (run > 2 * most + 1) {
        nodes(nodes.subList(i, i + most), fold, indent, recursion);
        aside(
            indent + ((Step) nodes.get(i)).line.depth(), (run - 2 * most) + " more like these", "");
        i += run - most - 1;
      } else if (nodes.get(i) instanceof LoopRun loop) {
        loop(loop, fold, indent, recursion);
      } else {
        step((Step) nodes.get(i), i == nodes.size() - 1, fold, indent, recursion);
      }
    }
  }

  private void step(Step step, boolean isLast, int fold, int indent, int recursion) {
    List<Call> opened =
        step.calls.stream()
            .filter(call -> !(call.isRecursive && call.hasResult && call.hasEnded))
            .filter(
                call ->
                    fold < CLOSED
                        || !call.hasEnded
                        || Happening.isMarked(call.nodes)
                        || (fold == onTheWay && fold < TIGHTEST))
            .toList();
    int depth = indent + step.line.depth();
    String code =
        (step.comesRound
                ? step.line.code().replaceFirst("^for \\([^;\"':]{4,};", "for (...;")
                : step.line.code())
            + (step.line.goesOn() && !step.isContinued ? " ..." : "");
    add(step, depth, code, notes(step, fold, !opened.isEmpty()));
    closed(step.calls, opened, depth);
    for (Call call : opened) {
      boolean isMain =
          isLast || !step.moment.isEmpty() || !call.hasEnded || Happening.isMarked(call.nodes);
      if (call.isRecursive
          && !call.hasEnded
          && recursion >= (fold < CLOSED ? LEVELS_OF_RECURSION : 1)) {
        add(call.head, depth + 1, call.method.head().code(), notes(call.head, fold, false));
        aside(
            depth + 1,
            depthOf(call) > 15
                ? "and so on: each call makes another, and none comes back"
                : "and so on, until it is stopped",
            "");
      } else {
        call(call, isMain ? fold : fold + 1, depth + 1, recursion + (call.isRecursive ? 1 : 0));
      }
    }
  }

  private static long depthOf(Call call) {
    return Happening.stepsOf(call.nodes)
        .flatMap(step -> step.calls.stream())
        .filter(inner -> !inner.hasEnded)
        .count();
  }

  /** What a call read must be told, even when its lines are not. */
  private void closed(List<Call> calls, List<Call> opened, int depth) {
    List<Happening> inside =
        calls.stream()
            .filter(call -> !opened.contains(call))
            .flatMap(call -> call.nodes.stream())
            .toList();
    String typed = Passes.typed(inside);
    if (!typed.isEmpty()) {
      aside(depth + 1, "inside that call", typed);
    }
  }

  private void loop(LoopRun loop, int fold, int indent, int recursion) {
    Passes passes = new Passes(loop, fold);
    int depth = indent + loop.site.head().depth();
    for (int round = 0; round < passes.end(); round++) {
      int from = round;
      while (round < passes.end() && !passes.isShown(round)) {
        round++;
      }
      if (passes.listsEach(from, round)) {
        for (int each = from; each < round; each++) {
          aside(depth, passes.digest(each, DIGEST_WIDTH - margin(depth).length()), "");
        }
      } else if (round > from) {
        int to = Math.min(round, loop.passes);
        aside(
            depth,
            to <= from + 1
                ? "pass " + to
                : "passes " + (from + 1) + (to == from + 2 ? " and " : " to ") + to,
            passes.summary(from, round));
      }
      if (round < passes.end()) {
        nodes(loop.rounds.get(round), passes.isMain(round) ? fold : fold + 1, indent, recursion);
      }
    }
    if (loop.isEndless) {
      rows.add(
          new Row(
              null,
              margin(depth) + "... and so on, until it is stopped",
              "<- " + passes.whyEndless(),
              true));
    }
  }

  /** Short notes share a line. What an opened call will draw is not drawn twice. */
  private String notes(Step step, int fold, boolean opensCall) {
    List<String> lines = new ArrayList<>();
    boolean mayJoin = false;
    for (Note note : step.notes()) {
      if (opensCall
          && note.kind() == Note.Kind.CHANGE
          && note.full().contains("\n")
          && step.calls.stream().noneMatch(call -> call.hasResult)) {
        continue;
      }
      String name = note.subject().replaceFirst("^(this\\.|static )", "");
      boolean isNews = note.kind() != Note.Kind.CHANGE && note.kind() != Note.Kind.FIELD;
      String value = isNews ? "" : note.brief().substring(note.subject().length());
      if (!isNews
          && value.equals(drawn.put(name, value))
          && (note.kind() == Note.Kind.FIELD
              || (note.full().contains("\n") && !note.subject().startsWith("this.")))) {
        continue;
      }
      boolean isBrief =
          fold >= BRIEF || (note.kind() == Note.Kind.PRINTED && step.printsThroughCall && fold > 0);
      String text = isBrief ? note.brief() : note.full();
      String joined =
          mayJoin
              ? lines.get(lines.size() - 1) + (text.startsWith("(not") ? " " : ", ") + text
              : "";
      if (mayJoin
          && joined.length() <= NOTE_WIDTH
          && !text.contains("\n")
          && !text.startsWith("<-")) {
        lines.set(lines.size() - 1, joined);
      } else {
        lines.add(text);
      }
      mayJoin = !text.contains("\n");
    }
    int most = fold >= BRIEF ? 6 : 16;
    if (lines.size() > most) {
      lines.subList(most / 2, lines.size() - most / 2).clear();
      lines.add(most / 2, "...");
    }
    return String.join("\n", lines);
  }

  private void add(Step step, int indent, String code, String note) {
    rows.add(
        new Row(
            step.line.place(),
            margin(indent) + Text.safe(code),
            Text.safe(note),
            step.isMarked && step.moment.isEmpty()));
    if (!step.moment.isEmpty()) {
      rows.add(new Row(null, margin(indent) + "... " + step.moment, "", true));
    }
  }

  private void aside(int indent, String text, String note) {
    rows.add(new Row(null, margin(indent) + "... " + Text.safe(text), Text.safe(note), false));
  }

  private static String margin(int indent) {
    return "  ".repeat(Math.max(0, Math.min(indent, MOST_INDENT)));
  }
}

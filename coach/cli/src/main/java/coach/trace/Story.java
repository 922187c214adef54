package coach.trace;

import coach.course.Lesson;
import coach.course.Signature;
import coach.course.Text;
import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Symptom;
import coach.result.Trace;
import coach.result.Trace.Row;
import coach.result.Value;
import coach.screen.TraceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes a trace of a recorded run: picks the calls that matter, and folds them until they fit. */
final class Story {
  /** Two screens, which is preferred to the most that is allowed. */
  private static final int COMFORTABLE = 44;

  private static final int MOST_CALL_LINES = 10;

  private final Interest interest;
  private final Recorder run;
  private final List<Row> asides = new ArrayList<>();

  Story(Interest interest, Recorder run) {
    this.interest = interest;
    this.run = run;
  }

  Trace tell(boolean needsEarlierCalls) {
    Failure failure = interest.failure();
    Symptom.Ran ran = failure == null ? null : (Symptom.Ran) failure.symptom();
    List<Call> calls = calls();
    if (ran != null) {
      mark(calls, ran.comparison());
    }
    if (calls.isEmpty()) {
      boolean isTable =
          !interest.stage().isProgram()
              && interest.stage().members().stream().allMatch(Signature::isField);
      asides.add(
          aside(
              isTable
                  ? "This stage is a table of values, so it has no lines to follow."
                  : "This ended before any line of this stage's methods ran."));
    } else if (interest.firstEntry() > 0 && !run.reads.isEmpty()) {
      asides.add(
          aside(
              "(This begins as entry "
                  + Math.min(run.reads.size(), interest.firstEntry())
                  + " is read.)"));
    } else if (needsEarlierCalls
        && calls.stream()
            .flatMap(call -> call.head.notes().stream())
            .anyMatch(note -> note.subject().startsWith("static "))) {
      asides.add(aside("(Other calls came first. A static field keeps what they left.)"));
    }
    String call =
        ran instanceof Symptom.WrongAnswer wrong
            ? wrong.input().java()
            : ran instanceof Symptom.FailedExample example
                ? example.heading()
                : Lesson.of(interest.stage()).example().lines().findFirst().orElse("");
    return fitted(
        shortened(Text.safe(call)),
        calls,
        ran == null ? "That is right." : TraceText.ending(ran.comparison()));
  }

  /**
   * The stage's own calls; and the last of all, if that is the one that failed. After a sequence
   * the checks ask a new object too, to find a cause, which is no part of the story.
   */
  private List<Call> calls() {
    Optional<Input> sequence = interest.sequence();
    Map<String, Integer> made = new HashMap<>();
    List<Call> calls = new ArrayList<>();
    for (Call call : run.calls) {
      String name = call.method.name();
      long listed =
          sequence
              .map(
                  input ->
                      Pattern.compile("\\b" + Pattern.quote(name + "("))
                          .matcher(input.java())
                          .results()
                          .count())
              .orElse(Long.MAX_VALUE);
      if (interest.owns(call.method)
          ? made.merge(name, 1, Integer::sum) <= listed
          : interest.broke() && (call.hasFailed || !call.hasEnded)) {
        calls.add(call);
      }
    }
    return calls;
  }

  private void mark(List<Call> calls, Comparison comparison) {
    int entry = comparison.entry();
    if (entry > 0 && entry <= run.reads.size()) {
      run.reads.get(entry - 1).markMoment("that was entry " + entry + ", where things go astray");
    } else if (comparison.is(Value.Kind.THROWN) && !calls.isEmpty()) {
      Step thrower = null;
      for (Call call = calls.get(calls.size() - 1);
          call != null && call.hasFailed && call.failed != null; ) {
        thrower = call.failed;
        call = thrower.calls.isEmpty() ? null : thrower.calls.get(thrower.calls.size() - 1);
      }
      if (thrower != null) {
        thrower.isMarked = true;
      }
    }
  }

  /** Of many calls to one method: the first few with different results, and the last. */
  private Set<Call> kept(List<Call> calls, int fold) {
    Set<Call> kept = new HashSet<>();
    Map<String, Set<String>> results = new HashMap<>();
    String java = interest.input().map(Input::java).orElse("");
    Map<String, Call> last = new HashMap<>();
    for (Call call : calls) {
      String name = call.method.name();
      boolean isNamed = java.isEmpty() || java.contains(name + "(");
      Set<String> seen = results.computeIfAbsent(name, key -> new HashSet<>());
      if (calls.size() <= 4
          || call.hasFailed
          || !call.hasEnded
          || (seen.size() < (isNamed ? 1 : 3) && seen.add(call.resultText))
          || (fold < 0 && calls.size() <= 8)) {
        kept.add(call);
      }
      if (isNamed) {
        last.put(name, call);
      }
    }
    kept.addAll(last.values());
    kept.removeIf(call -> !call.isFollowed && !call.hasFailed);
    return kept;
  }

  private Trace fitted(String call, List<Call> calls, String ending) {
    List<Row> rows = new ArrayList<>();
    for (int fold = Folding.LOOSEST; fold <= Folding.TIGHTEST; fold++) {
      rows = new ArrayList<>(asides);
      rows.addAll(
          Folding.rows(
              calls, kept(calls, fold), interest.failure() != null, interest.stage().file(), fold));
      if (run.isCut() && !interest.neverEnds()) {
        rows.add(aside("... and much more, which is too long to show"));
      } else if (run.isCut()
          && rows.stream().noneMatch(row -> row.code().contains("... and so on"))) {
        rows.add(aside("... and so on, until it is stopped"));
      }
      if (fits(call, rows, ending, fold < 3 ? COMFORTABLE : TraceText.MOST_LINES)) {
        return new Trace(call, rows, ending);
      }
    }
    return cut(call, rows, ending);
  }

  /**
   * The last resort: the first rows, and those that lead up to the marked one or to the end. A
   * program's rows begin at the entry that matters, so there the first get most of the room.
   */
  private Trace cut(String call, List<Row> rows, String ending) {
    boolean isProgram = interest.stage().isProgram();
    int marked =
        IntStream.range(0, rows.size())
            .filter(i -> rows.get(i).marked() && !isProgram)
            .findFirst()
            .orElse(rows.size() - 1);
    int end = Math.min(rows.size(), marked + 3);
    for (int room = Math.min(end, TraceText.MOST_LINES); ; room--) {
      int first = isProgram ? 2 * room / 3 : room / 3;
      int resume = end - (room - first);
      List<Row> some = new ArrayList<>(rows.subList(0, first));
      if (resume > first) {
        some.add(aside("... " + Text.count(resume - first, "more line")));
      }
      some.addAll(rows.subList(resume, end));
      if (end < rows.size()) {
        some.add(aside("... " + Text.count(rows.size() - end, "more line")));
      }
      if (room == 0 || fits(call, some, ending, TraceText.MOST_LINES)) {
        return new Trace(call, some, ending);
      }
    }
  }

  private static boolean fits(String call, List<Row> rows, String ending, int most) {
    return rows.size() < most
        && TraceText.of(new Trace(call, rows, ending)).lines().count() <= most;
  }

  private static String shortened(String call) {
    List<String> lines = new ArrayList<>(Text.wrap(call).lines().toList());
    if (lines.size() > MOST_CALL_LINES) {
      lines.subList(2, lines.size() - MOST_CALL_LINES + 3).clear();
      lines.add(2, "...");
      return String.join("\n", lines);
    }
    return call;
  }

  private static Row aside(String text) {
    return new Row(null, text, "", false);
  }
}

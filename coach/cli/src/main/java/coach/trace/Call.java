package coach.trace;

import coach.sandbox.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call of a learner's method, which gathers its rows as it runs. */
final class Call {
  final Site.Method method;

  /** Whether its lines are recorded, or only its result. */
  final boolean isFollowed;

  final List<Happening> nodes = new ArrayList<>();
  final Step head;
  final InSight variables;

  /** As it might be written, with values for arguments; and the same with a picture. */
  String text = "";

  String drawn = "";
  Function<String, Optional<String>> doubts = result -> Optional.empty();
  boolean hasResult;
  @Nullable Object result;
  String resultText = "";
  boolean isRecursive;
  boolean hasEnded;

  /** Whether an exception ended it. */
  boolean hasFailed;

  /** The row that last threw. */
  @Nullable Step failed;

  private @Nullable Throwable thrown;

  private final Deque<LoopRun> loops = new ArrayDeque<>();
  private final Map<Integer, String> operands = new HashMap<>();
  private Step step;
  private Site.@Nullable Test testing;

  Call(Site.Method method, boolean isFollowed, @Nullable Object self) {
    this.method = method;
    this.isFollowed = isFollowed;
    this.variables = new InSight(isFollowed ? self : null);
    this.head = new Step(method.head());
    this.step = head;
  }

  Step step() {
    return step;
  }

  Stream<LoopRun> loops() {
    return loops.stream();
  }

  @Nullable LoopRun loop() {
    return loops.peek();
  }

  /** The call and what it gave, with a picture of what went in or came out, if that has one. */
  Note answer(Note.Kind kind) {
    String gives = " gives " + resultText;
    return drawn.equals(text)
        ? Note.showing(kind, text + " gives ", result, resultText)
        : new Note(
            kind,
            drawn.replaceFirst("(?m)$", Matcher.quoteReplacement(gives)),
            text + gives,
            resultText);
  }

  /** Says on the current row what it changed. */
  void settle() {
    for (Note change : variables.changes()) {
      step.spare(change.brief().substring(change.subject().length() + " = ".length()));
      step.add(change);
    }
  }

  void at(Site site) {
    if (site instanceof Site.Line line) {
      begin(line);
    } else if (site instanceof Site.Result lambda) {
      begin(lambda.line());
    } else if (site instanceof Site.Test test) {
      if (test.opens() != null) {
        step.isContinued =
            test.opens() instanceof Site.Line part && part.position() == step.line.position();
        at(test.opens());
      }
      testing = test;
    } else if (site instanceof Site.Loop loop) {
      moveTo(loop.head());
      LoopRun run = new LoopRun(loop);
      list().add(run);
      loops.push(run);
      round(loop);
    } else if (site instanceof Site.Round round) {
      round(round.loop());
    } else if (site instanceof Site.Pass pass) {
      LoopRun run = round(pass.loop());
      String of = run.items > 0 ? " of " + run.items : "";
      run.head(run.passes)
          .notes()
          .add(0, Note.plain("pass " + (run.forgotten + run.passes + 1) + of));
      run.passes++;
    }
  }

  private LoopRun round(Site.Loop loop) {
    moveTo(loop.head());
    while (!loops.element().site.equals(loop)) {
      loops.pop();
    }
    LoopRun run = loops.element();
    if (run.rounds.size() == run.passes) {
      step = new Step(loop.head());
      step.comesRound = run.passes > 0;
      run.rounds.add(new ArrayList<>(List.of(step)));
    }
    return run;
  }

  /** Keeps only the way to the current row: that row, and the head of each loop around it. */
  void forgetThePast() {
    Happening latest = step;
    for (LoopRun run : loops) {
      Step first = run.head(run.rounds.size() - 1);
      first.calls.removeIf(call -> call.hasEnded);
      run.forgotten += run.rounds.size() - 1;
      run.passes -= run.rounds.size() - 1;
      run.rounds.clear();
      run.rounds.add(new ArrayList<>(Stream.of(first, latest).distinct().toList()));
      latest = run;
    }
    head.notes().clear();
    nodes.clear();
    nodes.add(latest);
    step.calls.removeIf(call -> call.hasEnded);
  }

  private List<Happening> list() {
    return loops.isEmpty() ? nodes : loops.element().latest();
  }

  private void begin(Site.Line line) {
    moveTo(line);
    step = new Step(line);
    list().add(step);
  }

  /** A lambda's lines may lie anywhere, so they end no loop and no scope. */
  private void moveTo(Site.Line line) {
    settle();
    testing = null;
    if (!line.inLambda()) {
      variables.keepInScopeAt(line);
      while (!loops.isEmpty() && !loops.element().site.span().holds(line)) {
        loops.pop();
      }
    }
  }

  /** After a lambda or a switch inside it, a statement gets a second row for how it came out. */
  private Step rowOf(Site.Line line) {
    if (step.line.position() != line.position()) {
      begin(line);
    }
    return step;
  }

  void value(int number, Site site, @Nullable Object value) {
    if (site instanceof Site.Result given && given.use() == Site.Use.RETURNED) {
      hasResult = true;
      result = value;
      resultText = Shown.brief(value);
    }
    if (!isFollowed) {
      return;
    }
    if (site instanceof Site.Operand && Shown.isSmall(value)) {
      operands.put(number, Shown.brief(value));
    } else if (site instanceof Site.Test test) {
      String from = filledIn(test);
      rowOf(test.line()).notes().removeIf(note -> note.kind() == Note.Kind.CALL);
      step.add(
          Note.of(
              Note.Kind.OUTCOME, from.isEmpty() ? "" + value : from + " is " + value, "" + value));
      testing = null;
    } else if (site instanceof Site.Variable variable) {
      Object now = plus(value, variable.plus());
      rowOf(variable.line()).spare(Shown.brief(now));
      loops.stream()
          .filter(run -> run.site.span().from() <= variable.scope().from())
          .forEach(run -> run.locals.add(variable.name()));
      Note note = variables.set(variable.name(), now, variable.scope());
      if (!Shown.isOpaque(now)) {
        step.add(note);
      }
    } else if (site instanceof Site.Result given) {
      result(given, value);
    } else if (site instanceof Site.Items && !loops.isEmpty()) {
      items(loops.element(), value);
    }
  }

  private void items(LoopRun run, @Nullable Object all) {
    boolean isCounted = all instanceof List<?> || (all != null && all.getClass().isArray());
    run.items = isCounted ? Fields.items(all).size() : 0;
    step.notes().removeIf(note -> note.kind() == Note.Kind.CALL);
    if (Shown.brief(all).matches("\\[]|\\{}")) {
      step.add(Note.plain("nothing to go through"));
    }
  }

  private void result(Site.Result given, @Nullable Object value) {
    boolean isTold =
        given.use() == Site.Use.FROM_LAMBDA
            && step.line.inLambda()
            && step.notes().stream()
                .anyMatch(
                    note ->
                        note.kind() == Note.Kind.OUTCOME
                            && note.subject().equals(Shown.brief(value)));
    if (isTold) {
      return;
    } else if (given.use() != Site.Use.DROPPED) {
      rowOf(given.line()).spare(Shown.brief(value));
      step.add(
          Note.showing(
              Note.Kind.PLAIN, given.use() == Site.Use.SWITCHED_ON ? "on " : "gives ", value, ""));
      return;
    }
    settle();
    step.spare(Shown.brief(value));
    if (step.line.equals(given.line()) && step.notes().isEmpty() && !Shown.isOpaque(value)) {
      step.add(Note.showing(Note.Kind.PLAIN, "gives ", value, ""));
      step.add(Note.plain("(not kept)"));
    }
  }

  private static @Nullable Object plus(@Nullable Object value, int more) {
    if (more == 0) {
      return value;
    } else if (value instanceof Character letter) {
      return (char) (letter + more);
    } else if (value instanceof Integer number) {
      return number + more;
    } else if (value instanceof Double || value instanceof Float) {
      return ((Number) value).doubleValue() + more;
    }
    return value instanceof Number number ? (Object) (number.longValue() + more) : value;
  }

  /** A condition with values in place of its operands; or "", if that says nothing new. */
  private String filledIn(Site.Test test) {
    List<String> words = new ArrayList<>(test.words());
    for (int i = 0; i < test.operands().size(); i++) {
      String value = operands.remove(test.operands().get(i));
      if (value != null) {
        value = value.equals("Optional.empty") ? value + "()" : value;
        boolean isArgument =
            value.startsWith("(")
                && words.get(2 * i).endsWith("(")
                && words.get(2 * i + 2).startsWith(")");
        words.set(2 * i + 1, isArgument ? Shown.views().bareRecord() + value : value);
      }
    }
    return words.equals(test.words()) ? "" : String.join("", words);
  }

  /** One exception is reported by each try that it leaves, and then by the method. */
  @SuppressWarnings("ReferenceEquality")
  void threw(Throwable what) {
    boolean isNew = thrown != what;
    thrown = what;
    hasResult = false;
    if (isFollowed && isNew) {
      settle();
      String from = testing == null ? "" : filledIn(testing);
      if (!from.isEmpty()) {
        step.notes().removeIf(note -> note.kind() == Note.Kind.CALL);
        step.add(Note.plain(from));
      }
      step.add(Note.thrown(what));
      failed = step;
    }
  }
}

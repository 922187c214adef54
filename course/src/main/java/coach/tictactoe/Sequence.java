package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.result.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Calls that follow one another on one object.
 *
 * @param opening the Java that makes the object, as a check's call has it; a line for each variable
 */
public record Sequence(Subject subject, String opening, Case start, List<Call> calls) {
  /** Below this length it is quick enough to try leaving out every two calls. */
  private static final int SHORT = 16;

  /** What is being asked. */
  public enum Subject {
    BOARD,
    GAME,
    PLAYER
  }

  /** What a call does. The question is the stage's own. */
  public enum Kind {
    SET("board.set({p}, {mark});"),
    PLACE("board.placeMark({p}, {mark});"),
    COPY("board = board.withMark({p}, {mark});"),
    NEW_BOARD("board = new Board({size});"),
    SWITCH("game.switchTurn();"),
    ASK(""),
    /** The question is itself a move, which may be refused. */
    ASK_TO_PLACE("");

    private final String java;

    Kind(String java) {
      this.java = java;
    }
  }

  /** One call. Its case has the board as it should be just before, and the arguments. */
  public record Call(Kind kind, Case on) {}

  /** The same beginning with these calls, each told what those before it have done. */
  Sequence with(List<Call> others) {
    List<Call> told = new ArrayList<>();
    Grid grid = start.grid();
    String marks = start.marks();
    for (Call call : others) {
      Case on = call.on().withGrid(grid);
      told.add(
          new Call(
              call.kind(),
              call.kind() == Kind.ASK && subject != Subject.BOARD ? on.by(marks) : on));
      grid =
          switch (call.kind()) {
            case SET -> on.marked();
            case PLACE, COPY, ASK_TO_PLACE -> on.isFree() ? on.marked() : grid;
            case NEW_BOARD -> start.grid();
            case SWITCH, ASK -> grid;
          };
      marks = call.kind() == Kind.SWITCH ? new StringBuilder(marks).reverse().toString() : marks;
    }
    return new Sequence(subject, opening, start, told);
  }

  /** Whether the lessons say what this call must do. */
  boolean isDefined(Call call) {
    Grid grid = call.on().grid();
    if (call.kind() == Kind.ASK && subject == Subject.PLAYER) {
      return Grids.isReachable(grid) && !grid.isOver() && grid.toMove() == call.on().mark();
    }
    return call.on().isFree() || (call.kind() != Kind.PLACE && call.kind() != Kind.COPY);
  }

  /** Its beginnings, and then itself without one call, or two. */
  Stream<Sequence> shorter() {
    int size = calls.size();
    Stream<List<Call>> beginnings = IntStream.range(1, size).mapToObj(end -> calls.subList(0, end));
    Stream<List<Call>> lessOne = IntStream.range(0, size - 1).mapToObj(i -> without(i, i));
    Stream<List<Call>> lessTwo =
        IntStream.range(0, size < SHORT ? size * size : 0)
            .filter(pair -> pair / size < pair % size)
            .mapToObj(pair -> without(pair / size, pair % size));
    return Stream.concat(beginnings, Stream.concat(lessOne, lessTwo))
        .map(this::with)
        .filter(each -> !each.calls.isEmpty() && each.calls.stream().allMatch(each::isDefined));
  }

  private List<Call> without(int one, int other) {
    return IntStream.range(0, calls.size())
        .filter(i -> i != one && i != other)
        .mapToObj(calls::get)
        .toList();
  }

  /** As lines for {@code kata shell}. */
  static Input describe(String question, Sequence sequence) {
    Stream<String> lines =
        sequence.calls.stream()
            .map(
                call ->
                    Dialect.OBJECTS
                        .describe(
                            call.kind().java.isEmpty()
                                ? question.replace("{board}", "board")
                                : call.kind().java,
                            call.on())
                        .java());
    String java =
        Dialect.OBJECTS.describe(sequence.opening, sequence.start).java()
            + "\n"
            + lines.collect(joining("\n"));
    Case last = sequence.calls.get(sequence.calls.size() - 1).on();
    return new Input(
        Input.CALLS,
        Map.of("calls", java),
        Dialect.OBJECTS.describe("", last).picture(),
        Input.Typing.NONE,
        Input.Then.NOTHING);
  }
}

package coach.tictactoe;

import coach.check.Clues;
import coach.check.Inputs;
import coach.course.Stage;
import coach.tictactoe.Sequence.Call;
import coach.tictactoe.Sequence.Kind;
import coach.tictactoe.Sequence.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Seeded sequences of calls on one board, game or player, with questions between the changes. */
public final class Sequences {
  private static final int COUNT = 24;
  private static final int CALLS = 50;
  private static final String BOARD = "var board = new Board({size});";
  private static final Map<String, Inputs<Sequence>> MADE = new ConcurrentHashMap<>();

  private Sequences() {}

  /** The board is changed by {@code set}, and by whatever else the course has had by this stage. */
  public static Inputs<Sequence> onBoard(Stage stage, Kind question) {
    List<Kind> changes = new ArrayList<>(List.of(Kind.SET));
    if (isAfter(stage, "place-mark")) {
      changes.add(Kind.PLACE);
    }
    if (stage.id().equals("with-mark") || isAfter(stage, "with-mark")) {
      changes.add(Kind.COPY);
    }
    return made(
        "" + changes + question,
        (number, random) -> {
          Case start = Case.on(Grid.empty(number % 6 == 5 ? 4 : 3));
          return new Sequence(Subject.BOARD, BOARD, start, List.of())
              .with(mixed(start, changes, question, random));
        });
  }

  public static Inputs<Sequence> onGame() {
    String opening = "var game = new Game({mark}, {other}, typing());\nvar board = game.board();";
    Case start = Case.on(Grid.empty(3));
    return made(
        opening,
        (number, random) ->
            new Sequence(Subject.GAME, opening, start, List.of())
                .with(mixed(start, List.of(Kind.SET, Kind.SWITCH, Kind.SWITCH), Kind.ASK, random)));
  }

  /** Two games, in which the player is asked at each of its turns. Takes the Java that makes it. */
  public static Inputs<Sequence> onPlayer(String player) {
    return made(
        player,
        (number, random) -> {
          Case start = Case.on(Grid.empty(3)).by(number % 2 == 0 ? "XO" : "OX");
          List<Call> calls = new ArrayList<>(game(random));
          calls.add(new Call(Kind.NEW_BOARD, start));
          calls.addAll(game(random));
          return new Sequence(
                  Subject.PLAYER, "var player = " + player + ";\n" + BOARD, start, List.of())
              .with(calls);
        });
  }

  private static List<Call> mixed(Case start, List<Kind> changes, Kind question, Random random) {
    List<Call> calls = new ArrayList<>();
    for (int i = 0; i < CALLS; i++) {
      Case on =
          start
              .at(Square.of(random.nextInt(start.size() * start.size()), start.size()))
              .by(random.nextInt(3) == 0 ? "OX" : "XO");
      calls.add(
          new Call(
              random.nextBoolean() ? question : changes.get(random.nextInt(changes.size())), on));
    }
    return calls;
  }

  /**
   * The first two moves are not asked for: searching from there takes long, and is tried elsewhere.
   */
  private static List<Call> game(Random random) {
    List<Call> calls = new ArrayList<>();
    for (Grid grid = Grid.empty(3); !grid.isOver(); ) {
      Case move =
          Case.on(grid).at(Square.of(grid.free().get(random.nextInt(grid.free().size())), 3));
      if (grid.turns() >= 2) {
        calls.add(new Call(Kind.ASK, move));
      }
      calls.add(new Call(Kind.SET, move));
      grid = move.marked();
    }
    return calls;
  }

  private static Inputs<Sequence> made(String key, BiFunction<Integer, Random, Sequence> make) {
    return MADE.computeIfAbsent(
        key,
        unused -> {
          Random random = new Random(1);
          List<Sequence> all =
              IntStream.range(0, COUNT)
                  .mapToObj(number -> make.apply(number, random))
                  .map(each -> each.with(each.calls().stream().filter(each::isDefined).toList()))
                  .toList();
          return new Inputs<>(
              "sequence",
              all,
              Sequence::describe,
              () -> new Clues<>(List.of(), List.of(), List.of(), List.of()),
              Sequence::shorter);
        });
  }

  private static boolean isAfter(Stage stage, String id) {
    return stage.course().withMembers().stream()
        .anyMatch(it -> it.id().equals(id) && it.number() < stage.number());
  }
}

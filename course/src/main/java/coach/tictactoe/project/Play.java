package coach.tictactoe.project;

import static java.util.stream.Collectors.joining;

import coach.check.Values;
import coach.course.Text;
import coach.result.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One game: the lines that are typed, and what each should lead to. */
public record Play(
    Rules rules, List<Entry> entries, List<Direction> lines, String verdict, List<Integer> moves) {
  static final String UNDO = "undo";

  /** What a typed line is. */
  enum Kind {
    MOVE,
    UNDO,
    BAD
  }

  /**
   * One typed line.
   *
   * @param by the mark of the player whose turn it is
   * @param board its squares afterwards, row by row
   */
  record Entry(String typed, Kind kind, char by, String board) {}

  /** Any lines after the end of the game are left off. */
  public static Play of(Rules rules, List<String> typed) {
    Rack rack = new Rack(rules);
    List<Entry> entries = new ArrayList<>();
    for (int i = 0; i < typed.size() && rack.verdict().isEmpty(); i++) {
      char by = rack.toMove();
      int square = rack.squareOf(typed.get(i));
      Kind kind =
          square >= 0
              ? Kind.MOVE
              : typed.get(i).equals(UNDO) && !rack.moves().isEmpty() ? Kind.UNDO : Kind.BAD;
      if (kind == Kind.MOVE) {
        rack.take(square);
      } else if (kind == Kind.UNDO) {
        rack.undo();
      }
      entries.add(new Entry(typed.get(i), kind, by, rack.toString()));
    }
    return new Play(rules, entries, rack.lines(), rack.verdict(), List.copyOf(rack.moves()));
  }

  static Play ofMoves(Rules rules, List<Integer> squares) {
    return of(rules, squares.stream().map(rules::entry).toList());
  }

  public List<String> typed() {
    return entries.stream().map(Entry::typed).toList();
  }

  /** As it should be after so many entries. */
  String board(int count) {
    return count == 0
        ? String.valueOf(Rack.EMPTY).repeat(rules.squares())
        : entries.get(count - 1).board();
  }

  long count(Kind kind) {
    return entries.stream().filter(entry -> entry.kind() == kind).count();
  }

  /** Whether a careless search could find a line in it. */
  boolean isCrowded() {
    Rack rack = new Rack(rules);
    for (int square : moves) {
      if (rack.wouldCrowd(square, Direction.ALL)) {
        return true;
      }
      rack.take(square);
    }
    return false;
  }

  /** The rack at its end. */
  Rack rack() {
    Rack rack = new Rack(rules);
    moves.forEach(rack::take);
    return rack;
  }

  /**
   * Its beginnings, and then itself without one entry or two; but none that needs another stage.
   */
  Stream<Play> shorter() {
    List<String> typed = typed();
    int size = typed.size();
    Stream<List<String>> fewer =
        IntStream.range(0, size * size)
            .filter(
                pair -> pair / size <= pair % size && (size < 24 || pair % size - pair / size <= 2))
            .mapToObj(
                pair ->
                    IntStream.range(0, size)
                        .filter(i -> i != pair / size && i != pair % size)
                        .mapToObj(typed::get)
                        .toList());
    return Stream.concat(IntStream.range(0, size).mapToObj(end -> typed.subList(0, end)), fewer)
        .distinct()
        .map(lines -> of(rules, lines))
        .filter(
            other ->
                lines.containsAll(other.lines)
                    && other.count(Kind.BAD) <= count(Kind.BAD)
                    && other.count(Kind.UNDO) <= count(Kind.UNDO));
  }

  /** As a dialogue, with a row for each player. */
  Input describe() {
    List<String> blocks = new ArrayList<>();
    StringBuilder[] rows = {new StringBuilder(), new StringBuilder()};
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      String shown =
          (entry.typed().matches("\\d+") ? entry.typed() : Values.show(entry.typed())) + " ";
      for (int player = 0; player < 2; player++) {
        rows[player]
            .append(rows[player].isEmpty() ? rules.marks().charAt(player) + " types  " : "")
            .append(
                entry.by() == rules.marks().charAt(player) ? shown : " ".repeat(shown.length()));
      }
      if (rows[0].length() > Text.WIDTH - 16 || i == entries.size() - 1) {
        blocks.add(
            Stream.of(rows)
                .map(row -> row.toString().stripTrailing())
                .filter(row -> !row.endsWith("types"))
                .collect(joining("\n")));
        rows = new StringBuilder[] {new StringBuilder(), new StringBuilder()};
      }
    }
    return Input.ofRun(
        new Input.Picture("game", List.of(), -1, String.join("\n", blocks)),
        new Input.Typing(typed(), count(Kind.BAD) == 0));
  }
}

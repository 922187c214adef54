package coach.tictactoe.project;

import coach.check.Fact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the games that go wrong may have in common. */
final class PlayFacts {
  private PlayFacts() {}

  static List<Fact<Play>> of(Rules rules) {
    List<Fact<Play>> facts = new ArrayList<>();
    Direction.ALL.forEach(it -> facts.add(new Fact<>(it.fact, play -> play.lines().contains(it))));
    for (int player = 0; player < 2; player++) {
      char mark = rules.marks().charAt(player);
      facts.add(
          new Fact<>(
              mark + " makes the line",
              play ->
                  !play.lines().isEmpty()
                      && play.entries().get(play.entries().size() - 1).by() == mark));
      facts.add(
          new Fact<>(
              mark + " types a bad entry",
              play ->
                  play.entries().stream()
                      .anyMatch(it -> it.kind() == Play.Kind.BAD && it.by() == mark)));
    }
    facts.addAll(ofLinesAndEntries(rules));
    return facts;
  }

  private static List<Fact<Play>> ofLinesAndEntries(Rules rules) {
    return List.of(
        new Fact<>(
            "the line reaches the top row",
            play -> line(play).anyMatch(it -> it < rules.columns())),
        new Fact<>(
            "the line reaches the bottom row",
            play -> line(play).anyMatch(it -> it >= rules.squares() - rules.columns())),
        new Fact<>(
            "the line reaches the first column",
            play -> line(play).anyMatch(it -> it % rules.columns() == 0)),
        new Fact<>(
            "the line reaches the last column",
            play -> line(play).anyMatch(it -> it % rules.columns() == rules.columns() - 1)),
        new Fact<>(
            "the last move fills a gap in the line",
            play ->
                line(play).anyMatch(it -> it < last(play))
                    && line(play).anyMatch(it -> it > last(play))),
        new Fact<>(
            "the line is longer than " + rules.inWords(),
            play -> line(play).count() > rules.length()),
        new Fact<>(
            "the very last square makes a line",
            play -> !play.lines().isEmpty() && play.moves().size() == rules.squares()),
        new Fact<>("an empty line is typed", play -> bad(play).anyMatch(String::isBlank)),
        new Fact<>(
            "something other than a number is typed",
            play -> bad(play).anyMatch(it -> !it.matches("(-?\\d{1,9} ?)+"))),
        new Fact<>(
            "a number below 1 is typed",
            play -> bad(play).anyMatch(it -> it.matches("(.* )?(0|-1)( .*)?"))),
        new Fact<>(
            rules.hasGravity() ? "a full column is chosen" : "a taken square is chosen",
            play -> bad(play).anyMatch(it -> new Rack(rules).squareOf(it) >= 0)),
        new Fact<>(
            "undo is typed on the empty board", play -> bad(play).anyMatch(Play.UNDO::equals)),
        new Fact<>(
            "undo is typed twice in a row",
            play -> Collections.indexOfSubList(play.typed(), List.of(Play.UNDO, Play.UNDO)) >= 0));
  }

  private static Stream<String> bad(Play play) {
    return play.entries().stream().filter(it -> it.kind() == Play.Kind.BAD).map(Play.Entry::typed);
  }

  private static int last(Play play) {
    return play.moves().get(play.moves().size() - 1);
  }

  /** The squares of the line that ends the game, if one does. */
  static IntStream line(Play play) {
    if (play.lines().isEmpty()) {
      return IntStream.empty();
    }
    Rack rack = play.rack();
    Direction direction = play.lines().get(0);
    int last = last(play);
    return IntStream.rangeClosed(
            -rack.beyond(last, rack.at(last), direction, -1),
            rack.beyond(last, rack.at(last), direction, 1))
        .map(i -> last + i * (direction.down * play.rules().columns() + direction.across));
  }
}

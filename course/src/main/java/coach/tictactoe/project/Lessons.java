package coach.tictactoe.project;

import static java.util.stream.Collectors.joining;

import coach.check.Values;
import coach.course.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The parts of a lesson that depend on the game: its first paragraph, and its scenarios. */
record Lessons(Rules rules) {
  /** The prose between those two is true of any game, and stays as it is. */
  String rewritten(String lesson, Plays.Topic topic, Optional<String> impossible) {
    int title = lesson.indexOf('\n') + 1;
    int scenarios = lesson.indexOf("\n  Scenario");
    String prose =
        lesson.substring(
            lesson.indexOf("\n\n", title), scenarios < 0 ? lesson.length() : scenarios);
    return lesson.substring(0, title)
        + Text.prefix(
            "  ",
            Text.wrap(
                impossible
                    .map(why -> "Your game leaves this stage out: " + why)
                    .orElse(task(topic)),
                Text.WIDTH - 2))
        + prose
        + (impossible.isPresent() ? "" : scenarios(topic));
  }

  private String task(Plays.Topic topic) {
    char first = rules.marks().charAt(0);
    char second = rules.marks().charAt(1);
    return switch (topic) {
      case BOARD ->
          "You will write "
              + rules.inWords()
              + " in a row, as a whole program. First make it print the empty board: "
              + rules.rows()
              + " rows of "
              + rules.columns()
              + " squares. A row is one line, with a dot for each empty square. Besides its squares, a row may hold only spaces, | and digits.";
      case MOVES ->
          "Let "
              + first
              + " and "
              + second
              + " move in turn, with "
              + first
              + " first. Each types one line: "
              + (rules.hasGravity()
                  ? "a column, from 1 to "
                      + rules.columns()
                      + ". The mark falls to the lowest empty square of that column."
                  : "a row and a column, with spaces between. Both count from 1, and row 1 is at the top. The mark goes on that square.")
              + " Print the board after each move. For now every entry is good, and the game need never end.";
      case BAD_ENTRIES ->
          "Refuse a bad entry: text, an empty line, "
              + (rules.hasGravity()
                  ? "a number that is no column, or a column that is full."
                  : "just one number, a square that is off the board, or one that is taken.")
              + " Print a line with the word invalid, and let the same player go again. The board stays as it was.";
      case STRAIGHT_LINES ->
          "End the game when a player has "
              + rules.inWords()
              + " or more in a row, across or straight down. That player "
              + (rules.lineWins() ? "wins" : "loses, so the other wins")
              + ". Print the board with the last move on it, and below it a line with \""
              + first
              + " wins\" or \""
              + second
              + " wins\". Then the program ends.";
      case DIAGONALS ->
          "A line of "
              + rules.inWords()
              + " or more along a diagonal ends the game too, in just the same way. There are two kinds: down to the right, and down to the left.";
      case DRAW ->
          "When the board is full and nobody has a line, print the board, and below it a line with the word draw. Then the program ends. If the very last move makes a line, that is no draw.";
      case UNDO ->
          "The entry undo takes back the last move. Print the board again, and let the player whose move that was go again. It works again and again, back to the empty board. There, undo is a bad entry.";
    };
  }

  private String scenarios(Plays.Topic topic) {
    List<Play> all = Plays.about(topic, rules).all();
    return switch (topic) {
      case BOARD -> scenario("The board is there before anything is typed", all, play -> true);
      case MOVES -> scenario("The players take turns", all, play -> play.entries().size() >= 3);
      case BAD_ENTRIES ->
          scenario(
                  "Text is refused, and the same player goes again",
                  List.of(Play.of(rules, List.of("abc", rules.entry(rules.squares() - 1)))),
                  play -> true)
              + scenario(
                  rules.hasGravity() ? "A full column is refused" : "A taken square is refused",
                  all,
                  play ->
                      play.count(Play.Kind.BAD) > 0
                          && play.typed().stream()
                              .allMatch(it -> new Rack(rules).squareOf(it) >= 0));
      case STRAIGHT_LINES, DIAGONALS ->
          (topic == Plays.Topic.DIAGONALS ? Direction.DIAGONAL : Direction.STRAIGHT)
                  .stream()
                      .map(
                          it ->
                              scenario(
                                  "T" + it.fact.substring(1),
                                  all,
                                  play ->
                                      play.lines().equals(List.of(it))
                                          && play.entries().size() % 2
                                              != Direction.ALL.indexOf(it) % 2))
                      .collect(joining())
              + scenario("A near miss ends nothing", all, play -> play.lines().isEmpty());
      case DRAW ->
          scenario("A full board with no line", all, play -> play.lines().isEmpty())
              + scenario("The last square makes a line", all, play -> !play.lines().isEmpty());
      case UNDO ->
          scenario(
                  "A move is taken back",
                  all,
                  play ->
                      play.count(Play.Kind.UNDO) > 0
                          && play.count(Play.Kind.BAD) == 0
                          && !play.moves().isEmpty())
              + scenario(
                  "There is nothing to take back",
                  List.of(Play.of(rules, List.of(Play.UNDO))),
                  play -> true);
    };
  }

  /** Of the shortest game that fits; or "", if none does. */
  private String scenario(String name, List<Play> all, Predicate<Play> fits) {
    return all.stream()
        .filter(fits)
        .findFirst()
        .map(
            play -> {
              String typed =
                  Text.wrap(
                          play.typed().stream()
                              .map(it -> Values.show(it).replace(' ', '_'))
                              .collect(joining(", ")),
                          Text.WIDTH - 28)
                      .replace('_', ' ');
              String steps =
                  (typed.isEmpty()
                          ? "When the program starts\n"
                          : "When the players type "
                              + typed.replace(",\n", "\nAnd then they type ")
                              + "\n")
                      + "Then the last board is\n"
                      + Text.prefix(
                          "  ",
                          "\"\"\"\n"
                              + Referee.drawn(rules, play.board(play.entries().size()))
                              + "\n\"\"\"")
                      + "\n"
                      + (play.count(Play.Kind.BAD) > 0 ? "And a line has \"invalid\"\n" : "")
                      + (play.verdict().isEmpty()
                          ? typed.isEmpty() ? "" : "And the program waits for another entry\n"
                          : "And a line has \"" + play.verdict() + "\"\nAnd the program ends\n");
              return "\n  Scenario: " + name + "\n" + Text.prefix("    ", steps) + "\n";
            })
        .orElse("");
  }
}

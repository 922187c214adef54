package coach.proof;

import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.result.Input;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that no single call on a small new object shows. */
class StatefulMistakesTest {
  private static final String GAME = "tictactoe/objects/Game.java";

  private static String message(Sources sources, String stage) {
    Verdict verdict = Trials.verdict(sources, stage);
    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    return Message.of(verdict).text();
  }

  private static Sources replacing(Sources sources, String file, String from, String to) {
    assertThat(sources.text(file).orElseThrow()).contains(from);
    return sources.with(file, sources.text(file).orElseThrow().replace(from, to));
  }

  @Test
  void aPlayerThatKeepsItsFirstList() {
    Sources sources =
        Trials.with(
            "random-player",
            """
        private final char mark; private final Random random; private List<Position> free;
        public RandomPlayer(char mark, Random random) { this.mark = mark; this.random = random; }
        public char mark() { return mark; }
        public Position getPosition(Board board) {
          if (free == null) { free = board.legalPositions(); }
          return free.get(random.nextInt(free.size()));
        }""");
    assertThat(message(sources, "random-player"))
        .contains("var player = new RandomPlayer(", "an empty square")
        .containsPattern("(?s)player.getPosition\\(board\\).*player.getPosition\\(board\\)");
  }

  @Test
  void oneBoardThatServesForEveryCopy() {
    Sources sources =
        Trials.with(
            "with-mark",
            """
        private Board spare;
        public Board withMark(Position p, char mark) {
          spare = spare == null ? new Board(size()) : spare;
          for (Position each : IndexPairs.product(size())) { spare.set(each, get(each)); }
          spare.placeMark(p, mark);
          return spare;
        }""");
    assertThat(message(sources, "with-mark")).contains("The second call changes the board");
  }

  @Test
  void oneListThatServesForEveryCall() {
    Sources sources =
        Trials.with(
            "legal-positions",
            """
        private final List<Position> free = new ArrayList<>();
        public List<Position> legalPositions() {
          free.clear();
          IndexPairs.product(size()).stream().filter(this::isEmpty).forEach(free::add);
          return free;
        }""");
    assertThat(message(sources, "legal-positions"))
        .contains("The list that the first call gave out");
  }

  @Test
  void aGameThatCountsItsOwnTurns() {
    Sources sources =
        replacing(
            Trials.edited(
                GAME,
                "Player player = currentPlayer();",
                "Player player = turns % 2 == 0 ? firstPlayer() : secondPlayer();"),
            GAME,
            "switchTurn();",
            "turns++;");
    sources =
        replacing(sources, GAME, "public void play() {", "public void play() { int turns = 0;");
    assertThat(message(sources, "game-play")).contains("game.switchTurn();\n  game.play()");
  }

  @Test
  void aMatchThatTakesTheBoardToBeEmpty() {
    Sources sources =
        Trials.edited(
            "tictactoe/beyond/Match.java",
            "board.hasEmptyPositions()",
            "turn < board.size() * board.size()");
    assertThat(message(sources, "match")).contains("after the board is full");
  }

  @Test
  void aCountOfTheCallsOfSet() {
    Sources sources =
        replacing(
            Trials.body("empty-positions", "return sets < size() * size();"),
            Trials.BOARD,
            "public void set(Position p, char mark) {",
            "private int sets; public void set(Position p, char mark) { sets++;");
    Input input = Trials.verdict(sources, "empty-positions").input().orElseThrow();
    assertThat(input.toTry().lines())
        .hasSize(11)
        .startsWith("var board = new Board(3);")
        .endsWith("board.hasEmptyPositions()");
  }

  @Test
  void aGridThatIsNeverLargerThanFive() {
    Sources sources =
        Trials.with(
            "board-grid",
            """
        private final char[] squares = new char[25]; private final int size;
        public Board(int size) { this.size = size; java.util.Arrays.fill(squares, '_'); }
        public int size() { return size; }
        public char get(Position p) { return squares[p.row() * size + p.column()]; }
        public void set(Position p, char mark) { squares[p.row() * size + p.column()] = mark; }""");
    assertThat(message(sources, "board-grid")).contains("new Board(6)", "Step 2.");
  }

  @Test
  void aMarkThatIsMadeACapital() {
    assertThat(
            message(
                Trials.edited(Trials.BOARD, "= mark;", "= Character.toUpperCase(mark);"),
                "board-grid"))
        .contains("'x')", "Step 3.");
  }

  @Test
  void aCopyThatForgetsAField() {
    Sources sources =
        replacing(
            Trials.body("empty-positions", "return filled < size() * size();"),
            Trials.BOARD,
            "public void set(Position p, char mark) {",
            "private int filled; public void set(Position p, char mark) { filled += get(p) == '_' && mark != '_' ? 1 : 0;");
    assertThat(Trials.verdict(sources, "empty-positions").passed()).isTrue();
    sources =
        replacing(
            sources,
            Trials.BOARD,
            "copy.set(square, this.get(square));",
            "copy.grid[row][column] = grid[row][column];");
    assertThat(message(sources, "with-mark")).contains("hasEmptyPositions");
  }

  /** A board is read back only if the code may have written to something. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "grid[0][0] = 'X';",
        "java.util.Arrays.fill(grid[0], 'X');",
        "\"X\".getChars(0, 1, grid[0], 0);",
        "System.arraycopy(grid[1], 0, grid[0], 0, 1);",
        "java.util.Collections.reverse(java.util.Arrays.asList(grid));",
        "java.util.stream.IntStream.range(0, 1).anyMatch(i -> (grid[i][i] = 'X') > 0);"
      })
  void aQuestionThatChangesTheBoard(String statement) {
    Sources sources =
        Trials.body(
            "win",
            "boolean won = winRow(mark) || winColumn(mark) || winDiagonal(mark);\n"
                + statement
                + "\nreturn won;");
    assertThat(message(sources, "win")).contains("the board should be as it was");
  }
}

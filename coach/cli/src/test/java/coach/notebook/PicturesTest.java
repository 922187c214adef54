package coach.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import coach.screen.Output;
import coach.tictactoe.Grid;
import coach.tictactoe.Search;
import coach.tictactoe.pictures.Pictures;
import coach.tictactoe.pictures.Tournament;
import coach.tictactoe.pictures.Tree;
import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class PicturesTest {
  private static Document svg(Output picture) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(picture.forms().get("image/svg+xml"))));
  }

  @Test
  void aBoardHasBothFormsAndItsWinIsStruckThrough() throws Exception {
    Output won = Pictures.board(Grid.of("XXX", "OO.", "..."), 5);

    assertThat(won).hasToString(" X  X  X \n O  O [.]\n .  .  . ");
    assertThat(svg(won).getDocumentElement().getTextContent()).isEqualTo("XXXOO");
    assertThat(svg(won).getElementsByTagName("path").getLength()).isEqualTo(1);
  }

  @Test
  void labelsStayText() throws Exception {
    Output picture = Pictures.labelled(Grid.of("XOX", "OXX", "O.O"), index -> "<a>&");

    assertThat(svg(picture).getDocumentElement().getTextContent()).isEqualTo("XOXOXXO<a>&O");
  }

  @Test
  void theComputerAnswersEachMove() {
    assertThat(Pictures.challenge(1).toString()).contains("X takes 1", "O takes 5", "Your move?");
    assertThat(Pictures.challenge(1, 2, 4).toString()).contains("O wins");
    assertThat(Pictures.challenge(1, 5).toString()).startsWith("5 is not a free square");
    assertThat(Pictures.game(1, 4, 2, 5, 3, 6).toString()).startsWith("The game is over");
  }

  @Test
  void aTreeHasEveryPosition() {
    Grid late = Grid.of("XOX", "O..", "OX.");

    assertThat(Tree.from(late, grid -> "").toString())
        .hasLineCount((int) Search.from(late).positions());
    assertThat(Tree.from(Grid.empty(3), grid -> "").toString()).contains("3 free squares or fewer");
  }

  @Test
  void aTournamentCountsEachPairing() {
    Output chart =
        new Tournament(4)
            .enter("first", grid -> grid.free().get(0))
            .enterSteady("stuck", grid -> 8)
            .chart();

    assertThat(chart.toString().lines())
        .containsExactly(
            "first against first:      X wins 4, draws 0, O wins 0",
            "first against stuck:      X wins 4, draws 0, O wins 0",
            "stuck against first:      X wins 0, draws 0, O wins 4",
            "stuck against stuck:      X wins 4, draws 0, O wins 0");
  }
}

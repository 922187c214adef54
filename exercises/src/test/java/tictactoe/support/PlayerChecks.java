package tictactoe.support;

import static coach.check.Check.check;
import static coach.tictactoe.BoardInputs.pairsOfMarks;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.square;

import coach.check.Inputs;
import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Refusal;
import coach.check.Rule;
import coach.check.Sharing;
import coach.sandbox.Meter;
import coach.sandbox.Sandbox;
import coach.tictactoe.BoardInputs;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Moves;
import coach.tictactoe.Square;
import coach.tictactoe.TypedLine;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** Tries a player: that it keeps its mark, and what it answers when it is asked for a move. */
public final class PlayerChecks {
  private PlayerChecks() {}

  /** For a person, who is given a mark and a Scanner. */
  public static Answers onEveryKindOfLine(BiFunction<Character, Scanner, Player> yours) {
    String player = made("{mark}, {in}");
    return model -> {
      keepsItsMark(player, pairsOfMarks(), mark -> yours.apply(mark, Terminal.typing()));
      check(
              player + ".getPosition(new Board())",
              BoardInputs.typedText(),
              it ->
                  ask(
                      it,
                      board ->
                          TypedLine.read(
                              it, in -> square(yours.apply('X', in).getPosition(board)))))
          .inStep(it -> model.apply(it) instanceof Refusal ? 3 : 2)
          .agreesWith(model);
      Player first = yours.apply('X', new Scanner("0 1\n1 0"));
      yours.apply('O', new Scanner("2 2\n2 2"));
      Sharing.mustNotShow("player", new Position(0, 1), first.getPosition(new Board()));
      Rule.hold(new Position(1, 0), first.getPosition(new Board()));
    };
  }

  /**
   * For a computer that is given a mark: one player through whole games, and then every position.
   */
  public static Answers inEveryUnfinishedPosition(Function<Character, Player> yours) {
    String player = made("{mark}");
    return model -> {
      keepsItsMark(player, pairsOfMarks().where(it -> "XO".indexOf(it.mark()) >= 0), yours);
      OneObject.player(player, yours, model);
      check(
              player + ".getPosition({board})",
              BoardInputs.everyUnfinishedPosition(),
              Players.moveOf(yours))
          .allowing(it -> it.grid().searchSteps())
          .agreesWith(model);
    };
  }

  /** For a computer that is given a mark and a Random. */
  public static void eachEmptySquareCanComeUp(BiFunction<Character, Random, Player> yours) {
    String player = made("{mark}, new Random(1)");
    Function<Character, Player> seeded = mark -> yours.apply(mark, new Random(1));
    keepsItsMark(player, pairsOfMarks(), seeded);
    check(
            player + ".getPosition({board})",
            BoardInputs.everyBoard().where(it -> !it.grid().isOver()),
            it -> {
              Player one = seeded.apply(it.mark());
              return Moves.eachComesUp(it, () -> square(ask(it, one::getPosition)));
            })
        .passes();
    OneObject.player(player, seeded, it -> (Rule) answer -> Moves.legal(it, answer));
  }

  public static void theSeedDecidesTheChoices(BiFunction<Character, Random, Player> yours) {
    Player player = yours.apply('X', new Random(7));
    Player twin = yours.apply('X', new Random(7));
    List<Square> first = choices(player);
    List<Square> second = choices(twin);
    if (!first.equals(second) || first.equals(choices(yours.apply('X', new Random(8))))) {
      throw Mismatch.of(
              new Phrase("the same choices for the same seed, and others for another"),
              new Phrase(
                  first.equals(second) ? "the same for both seeds" : "others for the same seed"))
          .because(
              "The seed of the Random that this player was given does not decide its choices.");
    }
  }

  /** Lets the rest of a test take as long as a search of the whole game does. */
  public static void allowAFullSearch() {
    Meter.allow(Grid.empty(3).searchSteps());
  }

  private static List<Square> choices(Player player) {
    return Stream.generate(() -> square(player.getPosition(new Board()))).limit(30).toList();
  }

  private static void keepsItsMark(
      String player, Inputs<Case> marks, Function<Character, Player> maker) {
    check(player + ".mark()", marks, it -> Players.markOf(it, maker))
        .inStep(it -> 1)
        .allowing(it -> it.grid().searchSteps())
        .agreesWith(Case::mark);
  }

  private static String made(String arguments) {
    String type = Sandbox.current().stage().className();
    return "new " + type.substring(type.lastIndexOf('.') + 1) + "(" + arguments + ")";
  }
}

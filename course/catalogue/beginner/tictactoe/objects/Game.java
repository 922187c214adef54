package tictactoe.objects;

import java.util.Scanner;

public class Game {
    private Player now;
    private HumanPlayer one, two;
    private Board b;

    public Game(char firstMark, char secondMark, Scanner in) {
        b = new Board();
        one = new HumanPlayer(firstMark, in);
        two = new HumanPlayer(secondMark, in);
        now = one;
    }

    public Board board() {
        return b;
    }

    public Player firstPlayer() {
        return one;
    }

    public Player secondPlayer() {
        return two;
    }

    public Player currentPlayer() {
        return now;
    }

    public void switchTurn() {
        if (now == one) {
            now = two;
        } else {
            now = one;
        }
    }

    public void play() {
        while (b.hasEmptyPositions()) {
            b.print();
            try {
                b.placeMark(now.getPosition(b), now.mark());
                if (b.win(now.mark())) {
                    System.out.println("Game over. " + now.mark() + " won!");
                    return;
                }
                switchTurn();
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println("Game over. It's a draw. Play again.");
    }
}

package tictactoe.basics;

import java.util.Optional;
import java.util.Scanner;

public class TicTacToe {
    static final String EMPTY = " ";

    public static void displayBoard(String[] board) {
        for (int i = 0; i < 9; i += 3) {
            System.out.println(" " + board[i] + " | " + board[i + 1] + " | " + board[i + 2] + " ");
            if (i < 6) {
                System.out.println("-----------");
            }
        }
    }

    public static int inputToIndex(String input) {
        try {
            return Integer.parseInt(input.trim()) - 1;
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    public static void move(String[] board, int index, String mark) {
        board[index] = mark;
    }

    public static boolean isPositionTaken(String[] board, int index) {
        if (board[index] == null || board[index].equals(EMPTY)) {
            return false;
        }
        return true;
    }

    public static boolean isValidMove(String[] board, int index) {
        if (index < 0 || index > 8) {
            return false;
        }
        return !isPositionTaken(board, index);
    }

    static int count(String[] board, String mark) {
        int found = 0;
        for (String square : board) {
            if (square.equals(mark)) {
                found++;
            }
        }
        return found;
    }

    public static int turnCount(String[] board) {
        return count(board, "X") + count(board, "O");
    }

    public static String currentPlayer(String[] board) {
        if (turnCount(board) % 2 == 0) {
            return "X";
        } else {
            return "O";
        }
    }

    public static void turn(String[] board, Scanner in) {
        int index = -1;
        while (!isValidMove(board, index)) {
            System.out.println("Please enter 1-9:");
            index = inputToIndex(in.nextLine());
        }
        move(board, index, currentPlayer(board));
        displayBoard(board);
    }

    public static final int[][] WIN_COMBINATIONS = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    public static Optional<int[]> won(String[] board) {
        for (int[] line : WIN_COMBINATIONS) {
            String three = board[line[0]] + board[line[1]] + board[line[2]];
            if (three.equals("XXX") || three.equals("OOO")) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    public static boolean isFull(String[] board) {
        return count(board, EMPTY) == 0;
    }

    public static boolean isDraw(String[] board) {
        return isFull(board) && !won(board).isPresent();
    }

    public static boolean isOver(String[] board) {
        return isDraw(board) || won(board).isPresent();
    }

    public static Optional<String> winner(String[] board) {
        if (won(board).isPresent()) {
            return Optional.of(board[won(board).get()[0]]);
        }
        return Optional.empty();
    }

    public static void play(String[] board, Scanner in) {
        while (!isOver(board)) {
            turn(board, in);
        }
        if (isDraw(board)) {
            System.out.println("Cat's Game!");
        } else {
            System.out.println("Congratulations " + winner(board).get() + "!");
        }
    }
}

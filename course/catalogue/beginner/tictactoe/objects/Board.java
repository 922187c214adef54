package tictactoe.objects;

import java.util.ArrayList;
import java.util.List;

public class Board {
    private char cells[][];
    private int n;

    public Board() {
        this(3);
    }

    public Board(int size) {
        n = size;
        cells = new char[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                cells[i][j] = '_';
            }
        }
    }

    public int size() {
        return n;
    }

    public char get(Position p) {
        return cells[p.row()][p.column()];
    }

    public void set(Position p, char mark) {
        cells[p.row()][p.column()] = mark;
    }

    public boolean isValid(Position p) {
        return p.row() >= 0 && p.row() < n && p.column() >= 0 && p.column() < n;
    }

    public boolean isEmpty(Position p) {
        return isValid(p) && cells[p.row()][p.column()] == '_';
    }

    public void placeMark(Position p, char mark) {
        if (isEmpty(p)) {
            cells[p.row()][p.column()] = mark;
        } else {
            throw new IllegalArgumentException("Your input is not valid. Try again");
        }
    }

    public void print() {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                System.out.print(cells[r][c] + " ");
            }
            System.out.println();
        }
    }

    public boolean winRow(char mark) {
        for (int r = 0; r < n; r++) {
            int inRow = 0;
            for (int c = 0; c < n; c++) {
                if (cells[r][c] == mark) inRow++;
            }
            if (inRow == n) return true;
        }
        return false;
    }

    public boolean winColumn(char mark) {
        for (int c = 0; c < n; c++) {
            int inColumn = 0;
            for (int r = 0; r < n; r++) {
                if (cells[r][c] == mark) inColumn++;
            }
            if (inColumn == n) return true;
        }
        return false;
    }

    public boolean winDiagonal(char mark) {
        int down = 0;
        int up = 0;
        for (int i = 0; i < n; i++) {
            if (cells[i][i] == mark) down++;
            if (cells[n - 1 - i][i] == mark) up++;
        }
        return down == n || up == n;
    }

    public boolean win(char mark) {
        return winRow(mark) || winColumn(mark) || winDiagonal(mark);
    }

    public boolean hasEmptyPositions() {
        for (char[] row : cells) {
            for (char cell : row) {
                if (cell == '_') {
                    return true;
                }
            }
        }
        return false;
    }

    public Board withMark(Position p, char mark) {
        Board copy = new Board(n);
        for (int r = 0; r < n; r++) {
            copy.cells[r] = cells[r].clone();
        }
        copy.placeMark(p, mark);
        return copy;
    }

    public List<Position> legalPositions() {
        List<Position> free = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (cells[r][c] == '_') free.add(new Position(r, c));
            }
        }
        return free;
    }
}

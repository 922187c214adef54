package tictactoe.objects;

/**
 * Given. The place of a square: its row and its column, both counted from 0.
 *
 * <p>{@code new Position(0, 2)} is the top right square of a 3x3 board. Read the two numbers back
 * with {@code row()} and {@code column()}.
 */
public record Position(int row, int column) {}

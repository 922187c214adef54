package coach.tictactoe;

/** A row and a column, on the board or not. */
public record Square(int row, int column) {
  public static Square of(int index, int size) {
    return new Square(index / size, index % size);
  }

  public boolean isOn(Grid grid) {
    return row >= 0 && row < grid.size() && column >= 0 && column < grid.size();
  }

  public int index(Grid grid) {
    return row * grid.size() + column;
  }

  @Override
  public String toString() {
    return "(" + row + ", " + column + ")";
  }
}

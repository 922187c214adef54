package tictactoe.project;

enum Player {
  A, B;

  Player opponent() {
    return this == A ? B : A;
  }
}

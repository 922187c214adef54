package tictactoe.project;

enum Mark {
  EMPTY("."), X("X"), O("O");

  final String symbol;

  Mark(String symbol) {
    this.symbol = symbol;
  }

  Mark other() {
    return this == X ? O : X;
  }
}

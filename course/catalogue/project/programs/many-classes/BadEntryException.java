package tictactoe.project;

class BadEntryException extends Exception {
  BadEntryException(String reason) {
    super(reason);
  }
}

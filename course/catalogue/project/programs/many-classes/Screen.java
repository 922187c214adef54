package tictactoe.project;

interface Screen {
  void say(String text);

  String ask(String question);

  void show(Board board);
}

name: Tic-tac-toe kata
about: Write tic-tac-toe in Java, one stage at a time.
package: tictactoe

# Classes in course/src. Each implements one of the engine's interfaces.
plugins:
  - coach.tictactoe.slips.TicTacToeRules
  - coach.tictactoe.pictures.BoardViews
  - coach.tictactoe.play.PlayCommand
  - coach.tictactoe.project.GameVariants

# Teaching notebooks of format 1 do not say what they are, and are known by these titles.
older-notebooks:
  - A board, and a turn
  - Winning, and the game loop
  - "Objects: fourteen questions"
  - A computer that cannot lose
  - A clinic of mistakes

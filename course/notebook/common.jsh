import coach.tictactoe.Grid;
import coach.tictactoe.pictures.*;
import static coach.tictactoe.pictures.Pictures.challenge;
import static coach.tictactoe.pictures.Pictures.game;
import static coach.tictactoe.pictures.Pictures.lines;

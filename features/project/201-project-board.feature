Feature: Print the empty board
  You will write four in a row, as a whole program. First make it print the
  empty board: 6 rows of 7 squares. A row is one line, with a dot for each
  empty square. Besides its squares, a row may hold only spaces, | and
  digits.

  New in Java: a program of your own. Nothing is given this time, so you
  make the file. In your editor, make a folder called project inside
  exercises/src/main/java/tictactoe, and in it a file called Main.java:

      package tictactoe.project;

      public class Main {
        public static void main(String[] args) {
          System.out.println("Welcome!");
        }
      }

  The package line names the folder, and the class has the name of the
  file. Java starts at main. Save it, and see it run: ./kata run

  The checks only type to your program and read what it prints, so the
  design is all yours. Any line that is not a row is free: a welcome, the
  rules, the numbers of the columns, a border between two rows. More
  classes can go in that folder.

  Now choose how to hold the board, since the next stage must change it.
  What will you need to ask of it? Any of these can work:

      char[][] table = new char[2][3]; // two rows of three: table[1][2]
      String[] flat = new String[6];   // row by row: flat[1 * 3 + 2]

  A new array is not filled with dots. You must put them there.

  Scenario: The board is there before anything is typed
    When the program starts
    Then the last board is
      """
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      """

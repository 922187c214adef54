Feature: A board of its own
  Question 1: how can a board remember its own squares? In Board.java, write
  the constructor Board(size), which makes a square grid with '_' in every
  square, and the methods size, get and set. The lesson takes you there in
  four small steps. Save after each, and the screen tells you the next.

  New in Java: objects. A class is a plan, and each new builds one object
  from it.

  Step 1. Keep the grid in a field, and write size.

  An object keeps its data in fields, which are declared outside any method
  and last as long as it does. The constructor has the name of the class and
  no return type. It runs once, at new, to fill the fields in.

      class Cinema {
        private final int[][] prices; // a field
        Cinema(int rows, int seats) {
          prices = new int[rows][seats]; // no type in front of the name
        }
        int rows() {
          return prices.length;
        }
      }
      int rows = new Cinema(12, 20).rows(); // 12

  Writing new int[rows][seats] makes an array of arrays, and its length is
  the number of rows. The word private keeps other classes away from the
  field. The word final stops it from pointing to another array, though the
  elements may still change. Your grid holds values of type char: a single
  character, written in single quotes, like 'X'.

  Step 2. Fill the grid with '_', and write get.

  A new array is full of zeros. To visit every element, put one loop inside
  another: the inner loop runs in full for each pass of the outer one. Do
  this in the constructor.

      int[][] prices = new int[12][20];
      for (int row = 0; row < 12; row++) {
        for (int seat = 0; seat < 20; seat++) {
          prices[row][seat] = 8 + row;
        }
      }

  The method get is handed a Position. That is a record: a small class that
  just carries values. You read each by calling the method of the same name.

      record Seat(char block, int number) {}
      Seat mine = new Seat('B', 14);
      char block = mine.block(); // 'B'

  Step 3. Write set.

  It changes the one square that get would read, and gives nothing back.

  Step 4. See that two boards share nothing.

  There may be nothing to do. Only a field with the word static is shared:
  it is one for the whole class, and not one for each object.

  Below, (0, 2) means new Position(0, 2): row 0 and column 2, the top right
  square. In the drawings, a blank square is one that holds '_'.

  Scenario: Setting one square leaves the others empty
    Given a new board of size 3
    When X is set at (0, 2)
    Then square (0, 2) holds 'X'
    And square (2, 0) holds '_'
    And the board becomes
      |   |   | X |
      |   |   |   |
      |   |   |   |

  Scenario Outline: A board starts empty, whatever its size
    Given a new board of size <size>
    Then its size is <size>
    And every square holds '_'

    Examples: The usual board, and two larger ones
      | size |
      | 3    |
      | 4    |
      | 5    |

  Scenario: Any character can be a mark
    Given a new board of size 4
    When A is set at (3, 1)
    Then square (3, 1) holds 'A'

  Scenario: Two boards share nothing
    Given a new board of size 3
    When X is set at (1, 1) on another new board
    Then every square holds '_'

Feature: A board of its own
  Question 1: how can a board remember its own squares? In Board.java, write
  the constructor Board(size), which makes a square grid with '_' in every
  square, and the methods size, get and set. The method set changes one
  square. Two boards must share nothing.

  New in Java: objects. A class is a plan, and each new builds one object
  from it. The object keeps its data in fields, which are declared outside
  any method and last as long as it does. The constructor has the name of
  the class and no return type. It runs once, to fill the fields in.

      class Cinema {
        private final int[][] prices;
        Cinema(int rows, int seats) {
          prices = new int[rows][seats];
          for (int row = 0; row < rows; row++) {
            for (int seat = 0; seat < seats; seat++) {
              prices[row][seat] = 8 + row;
            }
          }
        }
        int frontRowPrice() {
          return prices[0][0];
        }
      }
      int price = new Cinema(12, 20).frontRowPrice(); // 8

  Nothing here is static. A static field would be one for the whole class,
  shared by every cinema. The word private keeps other classes away from the
  field. The word final stops it from pointing to another array, though the
  elements may still change.

  Writing new int[rows][seats] makes an array of arrays, full of zeros. Its
  length is the number of rows. To visit every element, put one loop inside
  another: the inner loop runs in full for each pass of the outer one.

  Marks are now of type char, which is a single character in single quotes.
  A Position is a record: a small class that just carries values. You read
  each value by calling the method of the same name.

      record Seat(char block, int number) {}
      Seat mine = new Seat('B', 14);
      char block = mine.block(); // 'B'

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

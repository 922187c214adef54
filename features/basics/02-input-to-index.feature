Feature: Turn input into an index
  Players number the squares from 1 to 9, but an array counts from 0. Write
  inputToIndex, which is given the text that a player typed, and returns
  that number minus one. Ignore spaces around the number. If the text is not
  an int, return -1.

  New in Java: turning text into a number. The text "42" is not the number
  42: you cannot calculate with it. Integer.parseInt reads the number in a
  text. It accepts no spaces, so use trim first, which gives you the text
  without the spaces at its ends.

      String typed = " 42 ";
      String tidy = typed.trim(); // "42"; typed itself stays as it was
      int age = Integer.parseInt(tidy); // 42

  People also type things like "forty". In that case parseInt gives no
  answer at all. It throws an exception, which stops the program unless you
  catch it. Java leaves the try block at the line that threw, and carries on
  in the catch block. There, e names the exception. You need not use it.

      try {
        int age = Integer.parseInt("forty");
        System.out.println("You are " + age); // skipped
      } catch (NumberFormatException e) {
        System.out.println("Digits, please."); // runs instead
      }

  Your method need not print anything. It hands its answer back to the
  caller with return. Both the try and the catch must give an answer.

      static int months(int years) {
        return years * 12;
      }

  Scenario: The first square has index 0
    Then the input "1" gives the index 0
    And the input "9" gives the index 8

  Scenario: Spaces around the number are ignored
    Then the input " 5 " gives the index 4

  Scenario Outline: A number need not be on the board
    Then the input <input> gives the index <index>

    Examples: Stage 5 will turn these away
      | input | index |
      | "15"  | 14    |
      | "0"   | -1    |
      | "-3"  | -4    |

  Scenario Outline: Text that is not an int gives -1
    Then the input <input> gives the index -1

    Examples: Words, fractions and nothing at all
      | input  |
      | "five" |
      | "2.5"  |
      | "1 2"  |
      | ""     |

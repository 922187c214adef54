Feature: Test placeMark, and what it throws
  We have right versions of Board's placeMark (stage 18), and six with a
  planted bug. Add tests to PlaceMarkTest.java that pass on the right ones,
  and catch every bug. Its first test is this scenario, written in Java.

  New in testing: expecting an exception. A call that throws would end your
  test at once. So wrap it in () ->, which hands the call over without
  making it. Then assertThatThrownBy makes it, and catches what comes out.
  If nothing does, the test fails.

       1  List<String> guests;
       2
       3  @BeforeEach
       4  void inviteAda() {
       5    guests = new ArrayList<>(List.of("Ada"));
       6  }
       7
       8  @Test
       9  void aGuestWhoIsNotThereCannotLeave() {
      10    assertThatThrownBy(() -> guests.remove(1))
      11        .isInstanceOf(IndexOutOfBoundsException.class)
      12        .hasMessageContaining("1");
      13    assertThat(guests).containsExactly("Ada");
      14  }

  A crash is an exception too, so line 11 says which class it must be. Line
  12 reads its message; hasMessage would ask for all of it. Line 13 checks
  that no harm was done.

  JUnit runs a method marked @BeforeEach before every test. So each test
  begins with a new list, whatever the others did to theirs.

  placeMark must refuse with an IllegalArgumentException that says "Your
  input is not valid. Try again", and leave the board as it was.

  Scenario: An empty square takes the mark
    Given a new board of size 3
    When X is placed at (1, 1)
    Then the board becomes
      |   |   |   |
      |   | X |   |
      |   |   |   |

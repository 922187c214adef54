Feature: Pairs of indices
  Question 13: which pairs do two nested loops visit? In IndexPairs.java,
  write product(n), which lists every Position whose row and column are from
  0 to n - 1, row by row. Write combinations(n), which lists only those
  whose row is less than their column, in the same order.

  New in Java: lists. An array has a fixed length, but a List grows as you
  add to it, and keeps its elements in that order. List is an interface, and
  ArrayList is the usual class that implements it. The type of the elements
  goes in angle brackets. After new they can stay empty: Java works the type
  out.

      List<String> shopping = new ArrayList<>();
      shopping.add("milk");
      shopping.add("bread");
      int count = shopping.size(); // 2
      String first = shopping.get(0); // "milk"

  Suppose that Ada, Bo and Cy each write down a vote for one of the three.
  Anyone may pick anyone, and Ada picking Bo is not Bo picking Ada. All the
  possible pairs are called the product:

    Ada-Ada  Ada-Bo  Ada-Cy
    Bo-Ada   Bo-Bo   Bo-Cy
    Cy-Ada   Cy-Bo   Cy-Cy

  Now they shake hands. Nobody shakes their own, and each pair shakes only
  once. Those are the combinations:

    .        Ada-Bo  Ada-Cy
    .        .       Bo-Cy
    .        .       .

  A board needs the product: with combinations you would miss most of its
  squares. A loop need not start at 0, and an inner loop may use the
  variable of the outer one.

  Scenario: Two indices make four pairs, but only one combination
    Then the product of 2 is (0, 0), (0, 1), (1, 0), (1, 1)
    And the combinations of 2 are (0, 1)

  Scenario: Three people make three handshakes
    Then the combinations of 3 are (0, 1), (0, 2), (1, 2)

  Scenario: One index can only be paired with itself
    Then the product of 1 is (0, 0)
    And the combinations of 1 are none

  Scenario Outline: There are more than twice as many pairs in the product
    Then <n> indices make <pairs> pairs and <combinations> combinations

    Examples: The three sizes of board
      | n | pairs | combinations |
      | 3 | 9     | 3            |
      | 4 | 16    | 6            |
      | 5 | 25    | 10           |

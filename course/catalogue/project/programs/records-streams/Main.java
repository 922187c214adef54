package tictactoe.project;

import java.util.Map;
import java.util.Optional;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    var in = new Scanner(System.in);
    var position = new Position(Map.of(), null);
    System.out.println(position);
    while (position.result().isEmpty() && in.hasNextLine()) {
      var after = apply(position, in.nextLine().strip());
      position = after.orElse(position);
      System.out.println(after.map(Position::toString).orElse("invalid"));
    }
    position.result().ifPresent(System.out::println);
  }

  static Optional<Position> apply(Position position, String entry) {
    if (entry.equals("undo")) {
      return Optional.ofNullable(position.previous());
    }
    return entry.matches("[1-7]") ? position.play(Integer.parseInt(entry)) : Optional.empty();
  }
}

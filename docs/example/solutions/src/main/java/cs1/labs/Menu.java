package cs1.labs;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** A shopping list at the keyboard. */
public class Menu {
  /** Stage 10. Obeys the commands add and list, until it reads quit. */
  public static void run(Scanner in) {
    List<String> items = new ArrayList<>();
    while (true) {
      System.out.println("add, list or quit?");
      String command = in.nextLine();
      if (command.equals("quit")) {
        System.out.println("Goodbye!");
        return;
      } else if (command.equals("add")) {
        System.out.println("Which item?");
        items.add(in.nextLine());
      } else if (command.equals("list")) {
        printItems(items);
      } else {
        System.out.println("Unknown command.");
      }
    }
  }

  private static void printItems(List<String> items) {
    if (items.isEmpty()) {
      System.out.println("The list is empty.");
    }
    for (int i = 0; i < items.size(); i++) {
      System.out.println((i + 1) + ". " + items.get(i));
    }
  }

  /** Given. Lets you try your menu at the keyboard, with kata run. */
  public static void main(String[] args) {
    run(new Scanner(System.in));
  }
}

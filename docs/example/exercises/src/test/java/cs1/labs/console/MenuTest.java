package cs1.labs.console;

import static coach.author.Checks.on;
import static coach.author.Samples.dialogues;

import coach.judge.StageTest;
import cs1.labs.Menu;
import org.junit.jupiter.api.Test;

class MenuTest extends StageTest {
  @Test
  void agreesWithTheReference() {
    on(dialogues("list", "add\nmilk", "add\nred tea", "add\nquit", "help", "").endingWith("quit"))
        .check(Menu::run)
        .agreesWithReference();
  }
}

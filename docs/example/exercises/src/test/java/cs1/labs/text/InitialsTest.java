package cs1.labs.text;

import static coach.author.Checks.on;
import static coach.author.Samples.texts;

import coach.judge.StageTest;
import cs1.labs.Text;
import org.junit.jupiter.api.Test;

class InitialsTest extends StageTest {
  @Test
  void agreesWithTheReference() {
    on(texts("abC ", 8)).check(Text::initials).agreesWithReference();
  }
}

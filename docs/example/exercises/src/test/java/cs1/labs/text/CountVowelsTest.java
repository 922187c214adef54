package cs1.labs.text;

import static coach.author.Checks.on;
import static coach.author.Samples.texts;
import static coach.author.Samples.these;

import coach.judge.StageTest;
import cs1.labs.Text;
import org.junit.jupiter.api.Test;

class CountVowelsTest extends StageTest {
  @Test
  void agreesWithTheReference() {
    on(texts().and(these("aeiou", "AEIOU", "yY"))).check(Text::countVowels).agreesWithReference();
  }
}

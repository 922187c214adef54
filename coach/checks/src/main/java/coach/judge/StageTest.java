package coach.judge;

import coach.sandbox.Sandbox;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * What every stage's JUnit class extends. Tests with an {@code @Order} run first, because trying
 * everything gives the most helpful message; then the examples; then the lesson's scenarios.
 */
@ExtendWith({InSandbox.class, OneAtATime.class})
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
public abstract class StageTest {
  @Test
  @Order(Integer.MAX_VALUE)
  protected void theScenariosOfTheLessonPass() {
    Scenarios.run(Sandbox.current());
  }
}

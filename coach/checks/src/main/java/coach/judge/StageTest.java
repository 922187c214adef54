package coach.judge;

import coach.sandbox.Sandbox;
import java.util.Comparator;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * What every stage's JUnit class extends. Tests with an {@code @Order} run first, because trying
 * everything gives the most helpful message; then the others; then the lesson's scenarios; and last
 * those that are {@link Hidden}.
 */
@ExtendWith({InSandbox.class, OneAtATime.class})
@TestMethodOrder(StageTest.InOrder.class)
public abstract class StageTest {
  @Test
  @Order(Integer.MAX_VALUE)
  protected void theScenariosOfTheLessonPass() {
    Scenarios.run(Sandbox.current());
  }

  static final class InOrder implements MethodOrderer {
    @Override
    public void orderMethods(MethodOrdererContext context) {
      new OrderAnnotation().orderMethods(context);
      context
          .getMethodDescriptors()
          .sort(Comparator.comparing(method -> method.isAnnotated(Hidden.class)));
    }
  }
}

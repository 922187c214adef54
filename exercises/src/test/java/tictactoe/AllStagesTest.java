package tictactoe;

import coach.maven.Walk;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * What {@code mvn test -pl exercises} runs: each stage's class in turn, until one does not pass.
 */
class AllStagesTest {
  @TestFactory
  Stream<DynamicTest> stages() {
    return Walk.throughTheStages();
  }
}

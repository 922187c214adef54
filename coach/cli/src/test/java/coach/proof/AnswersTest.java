package coach.proof;

import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Verdicts;
import coach.screen.Message;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Odd but right answers pass: their own stages, and the later ones that are built on them. */
class AnswersTest {
  static Stream<Variant> answers() {
    Stream<Variant> accepted =
        Variant.in("mistakes").stream().filter(mistake -> mistake.value("accepted").isPresent());
    return Stream.concat(Variant.in("right-answers").stream(), accepted)
        .filter(
            answer ->
                Integer.parseInt(answer.value("java").orElse("17")) <= Engine.defaultRelease());
  }

  /** The searches are slow, so they are run for other stages' answers only with -Dthorough. */
  @ParameterizedTest
  @MethodSource("answers")
  void passes(Variant answer) {
    Stage first = answer.stages().get(0);
    boolean thorough = Boolean.getBoolean("thorough");
    Verdicts judged = ENGINE.verdictsOn(answer.sources());
    List<Stage> stages =
        COURSE.stages().stream()
            .filter(
                stage ->
                    stage.number() >= first.number()
                        && judged.neededFor(stage).text(first.file()).isPresent())
            .filter(
                stage ->
                    thorough
                        || answer.stages().contains(stage)
                        || !first.track().equals("beyond") && stage.track().equals(first.track()))
            .toList();
    assertThat(stages)
        .isNotEmpty()
        .allSatisfy(
            stage -> assertThat(Message.of(judged.asItStands(stage)).text()).isEqualTo("Passed."));
    assertThat(judged.notes()).isEmpty();
  }
}

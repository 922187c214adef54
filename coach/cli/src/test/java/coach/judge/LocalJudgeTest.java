package coach.judge;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Assignment;
import coach.course.BadInput;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalJudgeTest {
  @AfterEach
  void forget() {
    System.clearProperty("release");
  }

  @Test
  void theFlagOverridesTheAssignment() {
    Assignment set =
        new Assignment(COURSE, "", "", List.of(), Map.of(), null, null, null, 99, false);
    assertThatThrownBy(() -> LocalJudge.release(set)).hasMessageEndingWith("not 99.");
    System.setProperty("release", "17");
    assertThat(LocalJudge.release(set)).isEqualTo(17);
  }

  @ParameterizedTest
  @ValueSource(strings = {"8", "1.8", "99", "seventeen"})
  void aLevelThatThisJdkLacksGetsASentence(String level) {
    System.setProperty("release", level);
    assertThatThrownBy(() -> LocalJudge.release(Assignment.none(COURSE)))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("The Java level must be from 17");
  }
}

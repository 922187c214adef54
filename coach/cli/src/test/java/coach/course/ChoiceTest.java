package coach.course;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChoiceTest {
  @ParameterizedTest
  @ValueSource(strings = {"5", "05", "valid-move", "valid_move?", "isValidMove", "Valid Move"})
  void aStageHasManyNames(String typed) {
    assertThat(COURSE.find(typed).id()).isEqualTo("valid-move");
  }

  @Test
  void choicesNarrowEachOther() {
    assertThat(new Choice(List.of(), "", "6-8").stages(COURSE))
        .extracting(Stage::number)
        .containsExactly(6, 7, 8);
    assertThat(new Choice(List.of("objects", "beyond"), "place-mark", "").stages(COURSE))
        .extracting(Stage::number)
        .containsExactly(16, 17, 18);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-3, 6, 8-9", "8 – 9;6,1..3,2", "1-3 6 8-9,", "1-3,turn-count,turn,9"})
  void aListIsPutInTheOrderOfTheCourse(String typed) {
    assertThat(Choice.listing(Choice.of(typed).stages(COURSE))).isEqualTo("1-3, 6, 8-9");
  }

  @Test
  void aListMayHoldTracks() {
    assertThat(Choice.listing(Choice.of("Basics, 30").stages(COURSE))).isEqualTo("1-15, 30");
    assertThatThrownBy(() -> Choice.of("1, object").stages(COURSE))
        .hasMessageEndingWith("objects?");
    assertThatThrownBy(() -> Choice.of("1, 8-6").stages(COURSE))
        .hasMessageStartingWith("No stage fits");
  }

  @Test
  void anElectiveCountsOnlyWhenItIsChosen() {
    assertThat(Choice.of("").stages(COURSE)).isEqualTo(COURSE.stages());
    String last = COURSE.tracks().get(COURSE.tracks().size() - 1);
    assertThat(new Choice(List.of(last), "", "").stages(COURSE)).isEqualTo(COURSE.track(last));
    assertThat(Choice.of(Choice.listing(COURSE.withElectives())).stages(COURSE))
        .isEqualTo(COURSE.withElectives());
  }

  @Test
  void aMistypedNameGetsTheNearest() {
    assertThatThrownBy(() -> COURSE.find("trun-count"))
        .hasMessage("There is no stage \"trun-count\". Did you mean turn-count?");
    assertThatThrownBy(() -> new Choice(List.of("basic"), "", "").stages(COURSE))
        .hasMessageEndingWith("Did you mean basics?");
    assertThatThrownBy(() -> COURSE.find("99"))
        .hasMessageContaining("they are 1-36, 101-108, 201-207");
    assertThatThrownBy(() -> new Choice(List.of(), "", "8-6").stages(COURSE))
        .isInstanceOf(BadInput.class);
  }
}

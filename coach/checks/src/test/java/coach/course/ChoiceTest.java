package coach.course;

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
    assertThat(Course.find(typed).id()).isEqualTo("valid-move");
  }

  @Test
  void choicesNarrowEachOther() {
    assertThat(new Choice(List.of(), "", "6-8").stages())
        .extracting(Stage::number)
        .containsExactly(6, 7, 8);
    assertThat(new Choice(List.of("objects", "beyond"), "place-mark", "").stages())
        .extracting(Stage::number)
        .containsExactly(16, 17, 18);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-3, 6, 8-9", "8 – 9;6,1..3,2", "1-3 6 8-9,", "1-3,turn-count,turn,9"})
  void aListIsPutInTheOrderOfTheCourse(String typed) {
    assertThat(Choice.listing(Choice.of(typed).stages())).isEqualTo("1-3, 6, 8-9");
  }

  @Test
  void aListMayHoldTracks() {
    assertThat(Choice.listing(Choice.of("Basics, 30").stages())).isEqualTo("1-15, 30");
    assertThatThrownBy(() -> Choice.of("1, object").stages()).hasMessageEndingWith("objects?");
    assertThatThrownBy(() -> Choice.of("1, 8-6").stages()).hasMessageStartingWith("No stage fits");
  }

  @Test
  void anElectiveCountsOnlyWhenItIsChosen() {
    assertThat(Choice.of("").stages()).isEqualTo(Course.stages());
    String last = Course.tracks().get(Course.tracks().size() - 1);
    assertThat(new Choice(List.of(last), "", "").stages()).isEqualTo(Course.track(last));
    assertThat(Choice.of(Choice.listing(Course.withElectives())).stages())
        .isEqualTo(Course.withElectives());
  }

  @Test
  void aMistypedNameGetsTheNearest() {
    assertThatThrownBy(() -> Course.find("trun-count"))
        .hasMessage("There is no stage \"trun-count\". Did you mean turn-count?");
    assertThatThrownBy(() -> new Choice(List.of("basic"), "", "").stages())
        .hasMessageEndingWith("Did you mean basics?");
    assertThatThrownBy(() -> Course.find("99")).hasMessageContaining("they go from 1 to");
    assertThatThrownBy(() -> new Choice(List.of(), "", "8-6").stages())
        .isInstanceOf(BadInput.class);
  }
}

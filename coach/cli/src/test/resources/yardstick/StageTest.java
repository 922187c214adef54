package plain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StageTest {
  @Test
  void after0Turns() {
    assertThat(Marks.on(".........")).isEqualTo(0);
  }

  @Test
  void after1Turns() {
    assertThat(Marks.on("X........")).isEqualTo(1);
  }

  @Test
  void after2Turns() {
    assertThat(Marks.on("XO.......")).isEqualTo(2);
  }

  @Test
  void after3Turns() {
    assertThat(Marks.on("XOX......")).isEqualTo(3);
  }

  @Test
  void after4Turns() {
    assertThat(Marks.on("XOXO.....")).isEqualTo(4);
  }

  @Test
  void after5Turns() {
    assertThat(Marks.on("XOXOX....")).isEqualTo(5);
  }
}

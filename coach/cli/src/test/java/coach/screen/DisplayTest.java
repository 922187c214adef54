package coach.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class DisplayTest {
  @Test
  void onlyTheClassicWindowsConsoleGoesWithoutColour() {
    assertThat(Display.knowsColourCodes(true, Map.of())).isFalse();
    assertThat(Display.knowsColourCodes(true, Map.of("WT_SESSION", "1"))).isTrue();
    assertThat(Display.knowsColourCodes(true, Map.of("TERM_PROGRAM", "vscode"))).isTrue();
    assertThat(Display.knowsColourCodes(false, Map.of())).isTrue();
  }
}

package coach.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintedTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    X _ O  | [X, _, O]    | The brackets and commas
    X _ O  | [C@1b6d3586  | Text with an @
    X won! | Optional[X]  | You printed the Optional itself
    X _ O  | x _ o        | The difference is only in capital
    [X, O] | [X,  O]      | The difference is only in the spaces
    """)
  void namesTheDifference(String expected, String actual, String words) {
    assertThat(line(expected).difference(line(actual))).startsWith(words);
  }

  private static Printed line(String text) {
    return new Printed(List.of(text), true);
  }
}

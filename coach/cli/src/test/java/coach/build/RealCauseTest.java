package coach.build;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.engine.Results;
import coach.proof.Trials;
import coach.result.Place;
import coach.result.Quote;
import coach.result.Status;
import coach.screen.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that is not wrong in itself is told what is really in its way. */
class RealCauseTest {
  private static final Stage FULL = COURSE.find("full");

  private static String cause(Sources sources, int release) {
    return String.valueOf(
        Build.checked(COURSE, sources, release).against(FULL).orElseThrow().cause());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
      21 # return java.util.List.of(board).getFirst().isBlank();
      21 # return new java.util.ArrayList<String>().reversed().isEmpty();
      21 # return Math.clamp(board.length, 0, 9) == 9;
      21 # Object o = board; return switch (o) { case String s -> true; default -> false; };
      21 # record P(int a) {} Object o = board; return o instanceof P(int a);
      21 # record P(int a, int b) {} Object o = board; return o instanceof P(var a, var b) && a > b;
      22 # for (String _ : board) { return true; } return false;
      25 # IO.println("x"); return true;
      """)
  void newerJavaIsToldItsVersion(int needs, String body) {
    assertThat(cause(Trials.body("full", body), 17)).contains("needs Java " + needs + " or later");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return board.getFirst();",
        "return \"\".getFirst();",
        "return board instanceof String[] b b;"
      })
  void whatNoJavaHasIsNotCalledNewer(String body) {
    assertThat(cause(Trials.body("full", body), 17)).doesNotContain("needs Java");
  }

  @Test
  @EnabledOnJre(JRE.JAVA_25)
  void theListOfNewerLibrariesIsTheJdksOwn() {
    assertThat(Resources.text("coach/build/newer-api.txt")).isEqualTo(NewerApi.text());
  }

  @Test
  void methodsWithoutAClassAreToldSo() {
    Sources bare =
        COURSE
            .reference()
            .with(
                Trials.BASICS,
                "boolean isFull(String[] board) {\n  return true;\n}\nvoid main() {}\n");
    assertThat(cause(bare, Engine.defaultRelease()))
        .contains("Java 25", "class TicTacToe")
        .doesNotContain("package");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aConflictCostsOnlyTheStageThatItIsIn(String end) {
    Sources inside =
        Trials.body(
            "full",
            "\n<<<<<<< HEAD\nif (true) {\n=======\nif (false) {\n>>>>>>> origin/main\n}\nreturn true;");
    inside =
        inside.with(Trials.BASICS, inside.text(Trials.BASICS).orElseThrow().replace("\n", end));
    assertThat(cause(inside, Engine.defaultRelease())).contains("git's conflict markers");
    assertThat(Trials.verdict(inside, "won").passed()).isTrue();
    assertThat(Trials.ENGINE.verdictsOn(inside).verdict(COURSE.find("draw")).status())
        .isEqualTo(Status.CARRIED);
  }

  @Test
  void oneAmongTheImportsCostsNone() {
    Sources sources =
        Trials.edited(
            Trials.BASICS,
            "import java.util.Optional;",
            "<<<<<<< HEAD\nimport java.util.List;\n=======\nimport java.util.Optional;\n>>>>>>> 1a2b3c4 (Mine)");
    Results results = Trials.ENGINE.check(sources, COURSE.track("basics"));
    assertThat(results.current()).isEmpty();
    assertThat(results.notes().toString()).contains("git's conflict markers");
  }

  @Test
  void aLongLineIsShownWhole() {
    String code = "    return " + "board[0].equals(board[1]) && ".repeat(4) + "fault;";
    String shown =
        Message.quoted(new Quote(new Place(Trials.BASICS, 7), code, code.indexOf("fault")));
    List<String> lines = shown.lines().toList();
    assertThat(lines).allMatch(line -> line.length() <= Text.WIDTH);
    assertThat(lines.get(lines.size() - 1).indexOf('^'))
        .isEqualTo(lines.get(lines.size() - 2).indexOf("fault"));
  }
}

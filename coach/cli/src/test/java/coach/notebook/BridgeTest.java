package coach.notebook;

import static coach.proof.Trials.COURSE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.screen.Output;
import coach.source.Swap;
import coach.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a %%stage cell does. The real kernel is tried by .ci/notebooks.py. */
class BridgeTest {
  private final List<String> defined = new ArrayList<>();
  private final List<Output> shown = new ArrayList<>();
  private Bridge bridge = on(COURSE.reference());

  private Bridge on(Sources standIns) {
    return new Bridge(
        defined::add,
        shown::add,
        new OpenNotebook(new Workspace(COURSE, Path.of("nowhere")), "", true, standIns),
        Trials.ENGINE);
  }

  /** A stage's reference as a cell. Fields are declared in the cell that has the constructor. */
  static String reference(String id) {
    Stage stage = COURSE.find(id);
    String members = Swap.excerpt(COURSE.reference(), stage).replaceAll("(?s)/\\*\\*.*?\\*/", "");
    return stage.hasConstructor() ? members : members.replaceAll("(?m)^private [^(\\n]*;$", "");
  }

  private String cell(String stage, String body) {
    shown.clear();
    defined.clear();
    bridge.stage(List.of(stage), body);
    return shown.stream().map(Output::toString).collect(joining("\n"));
  }

  @Test
  void everyStageUpToTheSearchesWorksAlone() {
    for (Stage stage : COURSE.stages().subList(0, 33)) {
      bridge = on(COURSE.reference());
      assertThat(cell(stage.id(), reference(stage.id())))
          .isEqualTo("✓ " + stage.title() + " passes.");
    }
  }

  @Test
  void theVerdictIsTheEnginesWithTheBoardDrawn() {
    Variant mistake = Variant.mistake("F25");

    assertThat(cell("full", mistake.members()))
        .contains("is wrong on 45 of 5,478", mistake.value("cause").orElseThrow())
        .doesNotContain("-----");
    assertThat(shown.get(2).forms()).containsKey("image/svg+xml");
    assertThat(defined).anyMatch(java -> java.startsWith("boolean isFull") && java.contains("= 1"));
  }

  @Test
  void linesAreThoseOfTheCell() {
    String beyond =
        "public static boolean isValidMove(String[] b, int i) {\n  return i >= 0 && i < 9 && !isPositionTaken(b, 2 * i);\n}";
    assertThat(cell("valid-move", beyond).replace('\n', ' '))
        .contains("At a line of an earlier stage (called from line 3)", "3 | return i >= 0");
    assertThat(
            cell(
                "move",
                "import java.util.List;\npublic static void move(String[] b, int i, String m) {\n  b[i] = m\n}"))
        .contains(
            "This cell does not compile yet. Line 4:", "4 | b[i] = m\n" + " ".repeat(14) + "^");
    assertThat(cell("move", "public static void move(String[] b, int i, String m) {"))
        .contains("Line 2:", "A closing brace } is missing");
    for (String inner :
        List.of(
            "b[i] = m;", "if (i >= 0) {\n    b[i] = m;\n  }", "if (i >= 0) {\n    b[i] = m;\n}")) {
      assertThat(cell("move", "public static void move(String[] b, int i, String m) {\n  " + inner))
          .contains("does not compile yet", "A closing brace } is missing");
    }
    assertThat(defined).isEmpty();
    assertThat(cell("draw", reference("draw"))).contains("passes");
  }

  @Test
  void aCellOfTestsNeedsNoPackageLine() {
    assertThat(
            cell(
                "test-winner",
                "\nclass WinnerTest { @org.junit.jupiter.api.Test void nothing() { } }"))
        .contains("0 of 5 caught");
  }

  @Test
  void anEndlessCellIsStoppedAndNotDefined() {
    assertThat(cell("full", "public static boolean isFull(String[] b) {\n  while (true) { }\n}"))
        .contains("did not end", "keeps the version that it had");
    assertThat(defined).isEmpty();
  }

  @Test
  void aWrongCellDoesNotSpoilTheNext() {
    cell("full", Variant.mistake("F25").members());

    assertThat(cell("draw", reference("draw"))).contains("passes");
  }

  @Test
  void aCellMayUseTheFieldsOfAnEarlierOne() {
    cell("board-grid", reference("board-grid").replace("grid", "rows"));

    assertThat(
            cell(
                "print",
                "public void print() { for (char[] row : rows) { System.out.println(String.join(\" \", new String(row).split(\"\"))); } }"))
        .contains("passes");
  }

  @Test
  void aCellIsToldWhenTheFieldsThatItUsesWereSetAside() {
    cell("board-grid", Variant.mistake("B01").members().replace("grid", "rows"));

    assertThat(cell("print", "public void print() { System.out.println(rows); }"))
        .contains("Your fields are not in use, because stage 16");
  }

  @Test
  void inAHandoutOnlyTheEarlierCellsStandIn() {
    bridge = on(COURSE.starters());
    String validMove = reference("valid-move");

    assertThat(cell("valid-move", validMove)).contains("This needs stage 4 (position-taken)");
    cell("position-taken", reference("position-taken"));
    assertThat(cell("valid-move", validMove)).contains("passes");
  }

  @Test
  void aMistypedStageGetsTheNearestName() {
    assertThat(cell("wno", "")).endsWith("Did you mean won?");
  }
}

package coach.proof;

import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Course;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.result.Verdict;
import coach.source.Snippet;
import coach.source.Swap;
import coach.workspace.Packed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What the tests of the course share: one warm engine, and short ways to make a learner's code. */
public final class Trials {
  public static final Course COURSE = Packed.course();
  public static final Engine ENGINE = new Engine(COURSE);
  public static final String BASICS = "tictactoe/basics/TicTacToe.java";
  public static final String BOARD = "tictactoe/objects/Board.java";

  private Trials() {}

  /** The reference, with these members in place of one stage's. */
  public static Sources with(String stage, String members) {
    return with(COURSE.reference(), stage, members);
  }

  public static Sources with(Sources sources, String id, String members) {
    Stage stage = COURSE.find(id);
    return Swap.of(sources, Snippet.asFileOf(stage, members), List.of(stage));
  }

  /** The reference, with one stage's only method given this body. */
  public static Sources body(String stage, String body) {
    Sources hollow = with(stage, COURSE.find(stage).members().get(0).text() + " {\nBODY\n  }");
    String file = COURSE.find(stage).file();
    return hollow.with(file, hollow.text(file).orElseThrow().replace("BODY", body));
  }

  /** The reference, with a piece of one file's text replaced. */
  public static Sources edited(String file, String from, String to) {
    return edited(COURSE.reference(), file, from, to);
  }

  public static Sources edited(Sources sources, String file, String from, String to) {
    String text = sources.text(file).orElseThrow();
    assertThat(text).contains(from);
    return sources.with(file, text.replace(from, to));
  }

  /** A right solution in which later methods read the fields directly. */
  public static Sources beginner() {
    Path folder = Path.of("..", "..", "course", "catalogue", "beginner");
    Sources sources = COURSE.reference();
    try {
      for (String file : Resources.filesUnder(folder)) {
        sources = sources.with(file, Files.readString(folder.resolve(file)).replace("\r\n", "\n"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sources;
  }

  /** What a learner has who has solved the stages before this one. */
  public static Sources before(Stage stage) {
    return Swap.of(
        COURSE.starters(), COURSE.reference(), COURSE.stages().subList(0, stage.number() - 1));
  }

  /**
   * One more statement gets a starter past "todo", so that the stage's own tests must refuse it.
   */
  public static Sources begun(Sources sources, Stage stage) {
    String text = sources.text(stage.file()).orElseThrow();
    return sources.with(
        stage.file(),
        text.replace("throw new Unsupported", "Math.abs(0); throw new Unsupported")
            .replace("= {};", "= {{}};"));
  }

  public static Verdict verdict(Sources sources, String stage) {
    return ENGINE.verdictsOn(sources).asItStands(COURSE.find(stage));
  }

  /** With its cause and its line. */
  public static Verdict explained(Sources sources, String stage) {
    Verdicts verdicts = ENGINE.verdictsOn(sources);
    return new Insights(ENGINE, verdicts).withLine(verdicts.asItStands(COURSE.find(stage)));
  }

  /** The text of the line that a verdict points to. */
  public static String lineOf(Sources sources, Verdict verdict) {
    return sources
        .text(verdict.place().file())
        .orElseThrow()
        .lines()
        .toList()
        .get(verdict.place().line() - 1)
        .strip();
  }

  /** The stages of a track that do not pass, as "won failed". */
  public static List<String> notPassed(Sources sources, String track) {
    return ENGINE.check(sources, COURSE.track(track)).verdicts().stream()
        .filter(verdict -> !verdict.passed())
        .map(verdict -> verdict.id() + " " + verdict.status().label())
        .toList();
  }
}

package coach.proof;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.body;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Course;
import coach.source.CourseSources;
import coach.source.Sources;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The learner's command, in a fresh copy of the project whose path has a space. */
class MavenIT {
  private static Path project;

  @BeforeAll
  static void copy(@TempDir Path folder) throws IOException {
    project = Run.freshCopy(folder.resolve("my kata"));
  }

  private static Run test(Sources sources, String... options) throws IOException {
    Run.save(sources, project);
    return Run.maven(
        project,
        Stream.concat(Stream.of("test", "-pl", "exercises"), Stream.of(options))
            .toArray(String[]::new));
  }

  static Stream<Sources> learners() {
    return Stream.of(
        CourseSources.starters(),
        Variant.mistake("F04").sources(),
        body("move", "while (true) { System.exit(1); }"),
        CourseSources.reference());
  }

  @ParameterizedTest(name = "learner {index}")
  @MethodSource("learners")
  void endsWithTheScreenThatKataShows(Sources sources) throws IOException {
    Run maven = test(sources, "-Dthrough=position-taken");
    Run kata = Run.kata(project, "check", "--through", "4");
    assertThat(maven.out().strip())
        .endsWith(kata.out().strip())
        .doesNotContain("WARNING", "\tat ", "forked VM");
    assertThat(maven.err()).doesNotContain("WARNING");
    assertThat(maven.status())
        .isEqualTo(kata.status())
        .isEqualTo(sources.equals(CourseSources.reference()) ? 0 : 1);
  }

  @Test
  void aFailingScenarioFailsTheBuild() throws IOException {
    Path lesson = project.resolve(Course.find("turn-count").lessonFile());
    String original = Files.readString(lesson);
    try {
      Files.writeString(
          lesson,
          original
              + "\n  Scenario: Wrong on purpose\n    Given an empty board\n    Then the turn count is 7\n");
      Run maven = test(CourseSources.reference(), "-Dstage=6");
      assertThat(maven.status()).isEqualTo(1);
      assertThat(maven.out())
          .contains("The scenario \"Wrong on purpose\" fails", "Then the turn count is 7");
    } finally {
      Files.writeString(lesson, original);
    }
  }

  @Test
  void aDeletedFileIsNeverAPass() throws IOException {
    assertThat(test(CourseSources.reference(), "-Dstage=move").status()).isZero();
    Files.delete(new Workspace(project).file(BASICS));
    assertThat(Run.maven(project, "test", "-pl", "exercises", "-Dstage=move").status())
        .isEqualTo(1);
  }

  @Test
  void aChangedSignatureIsExplainedAndCanBePutBackFromAnOldCopy() throws IOException {
    assertThat(test(Trials.edited(BASICS, "int turnCount", "long turnCount"), "-Dstage=6").out())
        .contains("expected  public static int turnCount");

    Run.save(CourseSources.reference(), project);
    for (String file : CourseSources.reference().files().keySet()) {
      Files.setLastModifiedTime(new Workspace(project).file(file), FileTime.fromMillis(1));
    }
    assertThat(Run.maven(project, "test", "-pl", "exercises", "-Dstage=6").status()).isZero();
  }

  @Test
  void aMistypedStageGetsTheNearestName() throws IOException {
    Run maven = test(CourseSources.starters(), "-Dstage=wnner");
    assertThat(maven.status()).isEqualTo(1);
    assertThat(maven.out().strip()).endsWith("Did you mean winner?");
  }

  /** As an IDE's green arrow does. */
  @Test
  void aStagesClassRunsByItself() throws IOException {
    Run maven = test(Variant.mistake("F25").sources(), "-Dtest=FullTest,WonTest");
    assertThat(maven.out())
        .contains("square 0 is the only free one")
        .containsPattern("Tests run: 4, Failures: 0.*WonTest");
  }
}
